// Package staples tests the archetypes that are made of rules, as a modder would place them.
package staples
