version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, misspell, revive, unconvert, unparam]
  settings:
    depguard:
      rules:
        simulation:
          # From package ledge down, nothing reads a clock, a device or unseeded chance.
          files: ["**/physics/*.go", "**/world/*.go", "**/components/*.go", "**/brain/*.go", "**/rooms/*.go", "**/systems/*.go",
                  "**/internal/sim/coop/*.go", "**/ledge.go", "**/ledgetest/ledgetest.go", "**/internal/content/*.go", "**/internal/data/decode/*.go",
                  "**/internal/data/fields/*.go", "**/internal/content/registry/*.go", "**/internal/data/source/*.go", "!$test"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: the simulation needs no window}
            - {pkg: github.com/ebitengine, desc: the simulation needs no device}
            - {pkg: "time$", desc: the simulation counts ticks}
            - {pkg: math/rand, desc: use World.Random}
            - {pkg: github.com/yohamta/donburi/ecs, desc: it reads the clock}
            - {pkg: github.com/yohamta/donburi/features/events, desc: it reorders events; use world.NewEvent}
            - {pkg: github.com/ledge-engine/ledge/app, desc: imports point from app down}
            - {pkg: github.com/ledge-engine/ledge/internal/window, desc: the window drives and draws the simulation and not the reverse}
        below-systems:
          files: ["**/physics/*.go", "**/world/*.go", "**/components/*.go", "**/brain/*.go", "!$test"]
          deny:
            - {pkg: github.com/ledge-engine/ledge/systems, desc: imports point from systems down}
            - {pkg: github.com/ledge-engine/ledge/internal/content, desc: imports point from content down}
        chipmunk:
          files: ["!**/physics/*.go", "!$test"]
          deny:
            - {pkg: github.com/jakecoffman/cp, desc: only physics imports Chipmunk}
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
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
        path: '^examples/wicklight/tools/'
      - linters: [forbidigo]
        path-except: '^((physics|world|components|brain|rooms|systems|examples|internal/sim/coop|internal/tools/solve)/|internal/content/[^/]*$)'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
