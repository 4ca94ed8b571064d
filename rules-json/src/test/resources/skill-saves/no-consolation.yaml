kind: saved-game
version: 1
checkpoint:
  kind: strike.skill-play
  scene:
    kind: strike.contest
    first:
      roller:
        name: Ada
        skills:
          Riding: skilled
          Magic: skilled
          Tactics: skilled
          Cooking: skilled
        edges:
        - name: Psychic
          type: trait
          face: 1
          lowestFace: 1
          actionPoints: 0
          subjects:
          - psychic
        - name: Suggestion
          type: trait
          face: 1
          lowestFace: 1
          actionPoints: 0
          subjects:
          - suggestion
        complications:
        - Proud
        actionPoints: 2
        tricks:
        - name: Vault
          skill: Riding
        wealth: 2
        vitality: active
      task:
        skill: Riding
        topics:
        - physical
        - suggestion
      move:
        name: Suggestion
        rolled: true
        effects:
        - type: group
          text: They make it their own
          number: 0
          guard: {needs: [[a bonus]]}
        - type: pick
          number: 1
          parts:
          - {type: group, text: It soon wears off, number: 0}
          - {type: group, text: They grow suspicious, number: 0}
          guard: {needs: [[a success]], bars: [a bonus, a cost]}
        - type: group
          number: 0
          parts:
          - {type: group, text: It soon wears off, number: 0}
          - {type: group, text: They grow suspicious, number: 0}
          guard: {needs: [[a success], [a cost]]}
        - type: gm-pick
          number: 1
          parts:
          - {type: group, text: They dither and shake it off, number: 0}
          - {type: group, text: They do it all wrong, number: 0}
          guard: {needs: [[a twist]]}
    second:
      roller:
        name: Al
        skills:
          Riding: skilled
          Magic: skilled
          Tactics: skilled
          Cooking: skilled
        complications:
        - Proud
        actionPoints: 2
        tricks:
        - name: Vault
          skill: Riding
        wealth: 2
        vitality: active
      task:
        skill: Riding
step: 0
inputs:
- kind: answer
  seat:
    name: Ada
  choice: approach
  picks:
  - roll
- kind: answer
  seat:
    name: Al
  choice: approach
  picks:
  - related-cooking
- kind: faces
  roll: dice
  faces:
  - 6
- kind: faces
  roll: dice
  faces:
  - 3
  - 4
- kind: answer
  seat:
    name: Ada
  choice: pick
  picks:
  - it-soon-wears-off
