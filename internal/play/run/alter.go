package run

// Alter notes that the world was changed between two ticks by something other than play. The attempt then sets no
// record, its recording ends, and nothing takes it back to before the change.
func (r *Run) Alter() error {
	r.Altered, r.solo = true, nil
	r.AllowRewind(false)
	return r.StopRecording()
}
