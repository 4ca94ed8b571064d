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
        - name: Seer
          type: trait
          face: 1
          lowestFace: 1
          actionPoints: 0
          subjects:
          - seer
        - name: Foresee
          type: foresight
          face: 1
          lowestFace: 1
          actionPoints: 0
          oncePerSession: true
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
      others:
      - name: Bo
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
  - related-magic
- kind: faces
  roll: dice
  faces:
  - 1
- kind: faces
  roll: dice
  faces:
  - 5
  - 2
