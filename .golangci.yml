version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, misspell, revive, unconvert, unparam]
  settings:
    depguard:
      rules:
        simulation:
          # What can run in a tick, as the loader does for a new room, reads no clock, device or unseeded chance. It can import
          # no other package of Ledge's, so nothing that it calls escapes this list.
          files: ["**/physics/*.go", "**/world/*.go", "**/components/*.go", "**/brain/*.go", "**/rooms/*.go", "**/systems/*.go",
                  "**/internal/sim/**", "**/internal/content/**", "**/internal/data/**", "**/internal/inside/*.go",
                  "**/internal/version/*.go", "**/routes/*.go", "!**/contenttest/*.go", "!**/content/sound/*.go", "!**/packs/packing.go", "!$test"]
          list-mode: lax
          allow: [github.com/ledge-engine/ledge/physics, github.com/ledge-engine/ledge/world, github.com/ledge-engine/ledge/components,
                  github.com/ledge-engine/ledge/brain, github.com/ledge-engine/ledge/rooms, github.com/ledge-engine/ledge/systems,
                  github.com/ledge-engine/ledge/internal/sim/, github.com/ledge-engine/ledge/internal/content,
                  github.com/ledge-engine/ledge/internal/data/, github.com/ledge-engine/ledge/internal/inside,
                  github.com/ledge-engine/ledge/internal/version, github.com/ledge-engine/ledge/routes]
          deny:
            - {pkg: github.com/ledge-engine/ledge, desc: the simulation imports only what this lint covers}
            - {pkg: github.com/hajimehoshi/ebiten, desc: the simulation needs no window}
            - {pkg: github.com/ebitengine, desc: the simulation needs no device}
            - {pkg: "time$", desc: the simulation counts ticks}
            - {pkg: math/rand, desc: use World.Random}
            - {pkg: github.com/yohamta/donburi/ecs, desc: it reads the clock}
            - {pkg: github.com/yohamta/donburi/features/events, desc: it reorders events; use world.NewEvent}
        chipmunk:
          files: ["!**/physics/*.go", "!$test"]
          deny:
            - {pkg: github.com/jakecoffman/cp, desc: only physics imports Chipmunk}
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*github.com/coder/websocket.Conn).CloseNow]
    forbidigo:
      forbid:
        - {pattern: '^math\.(Exp|Pow|Log|Sin|Cos|Tan|Atan|Hypot)', msg: it rounds differently on different processors}
    misspell:
      locale: ""
    revive:
      rules:
        - {name: exported, arguments: [disableStutteringCheck]}
        - {name: package-comments}
        - {name: var-naming}
        - {name: indent-error-flow}
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path: '^(examples/wicklight/tools|internal/content/sound)/|_test\.go$'
      - linters: [forbidigo]
        path-except: '^(physics|world|components|routes|brain|rooms|systems|examples|internal/(sim|content|data|inside|version|tools/solve))/'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
