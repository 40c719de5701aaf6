package engine

// Pronouns are the words of a brain.Who that no entity has to be called.
var Pronouns = []string{"self", "other", "parent", "parts", "maker", "player", "home", "last_seen", "last_heard", "last_known"}
