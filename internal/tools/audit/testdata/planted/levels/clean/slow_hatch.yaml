# The way out of the hole opens 100 seconds after its switch is touched.
legend: {P: jumper, G: goal, s: switch}
tiles: |
  .P..........................G.
  ######....###########HH#######
  ######....###########HH#######
  ######...............HH#######
  ######...............HH#######
  ######.s.............HH#######
  ##############################
entities:
  - archetype: solid
    at: [12.5, 1]
    size: [1, 3]
    components:
      Brain:
        start: shut
        states:
          shut: {next: [{when: {variable: main}, to: waiting}]}
          waiting: {next: [{when: {after: 100}, to: open}]}
          open: {enter: [{disable: Body}]}
