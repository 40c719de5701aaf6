// Package coop tests several players together, through the public packages.
package coop
