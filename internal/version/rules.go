package version

// Rules is the version of the simulation's rules, which each recording names. Raise it once in a release that changes
// how a run plays or is hashed. Recordings from other rules are then judged by what they expect, and not by their hashes.
const Rules = 2
