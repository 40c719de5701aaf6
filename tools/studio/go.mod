module github.com/ledge-engine/ledge/tools/studio

go 1.26.0

require github.com/ledge-engine/ledge v0.0.0

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/go-text/typesetting v0.3.5 // indirect
	github.com/jakecoffman/cp/v2 v2.4.0 // indirect
	github.com/jfreymuth/oggvorbis v1.0.5 // indirect
	github.com/jfreymuth/vorbis v1.0.2 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	github.com/yohamta/donburi v1.15.7 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/image v0.45.0 // indirect
	golang.org/x/text v0.41.0 // indirect
)

replace github.com/ledge-engine/ledge => ../..
