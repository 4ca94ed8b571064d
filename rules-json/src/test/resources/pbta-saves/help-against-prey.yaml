kind: saved-game
version: 1
checkpoint:
  kind: pbta.table
  game: monster-of-the-week
  shared:
    name: Keeper
  characters:
  - name: Ann
    player: Ann
    stats:
      charm: 0
      cool: 0
      sharp: 0
      tough: 0
      weird: 0
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 0
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    gear:
    - Unarmed (0-harm hand intimate)
    - Axe (3-harm hand)
    traits:
      kind:
      - hunter
  - name: Bo
    player: Bo
    stats:
      charm: 0
      cool: 0
      sharp: 0
      tough: 0
      weird: 0
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 0
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - i-know-my-prey
    gear:
    - Unarmed (0-harm hand intimate)
    traits:
      kind:
      - hunter
      prey:
      - Vampire
  - name: Cy
    player: Cy
    stats:
      charm: 0
      cool: 0
      sharp: 0
      tough: 0
      weird: 0
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 0
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    gear:
    - Unarmed (0-harm hand intimate)
    traits:
      kind:
      - hunter
  - name: Ghoul
    tracks:
    - name: Harm
      size: 8
      overflows: true
      marks: 0
      secret: true
    moves:
    - monster-move
    gear:
    - Claws (1-harm hand)
    - Teeth (1-harm intimate)
    - Armour (1-armour)
    traits:
      kind:
      - monster
      - Torturer
      motivation:
      - hurts and terrifies
      powers:
      - Immortal
      - Tunnels beneath
      - Rubbery flesh
      - Creature of the night
      weakness:
      - Sunlight
      breed:
      - Vampire
step: 0
inputs:
- kind: pbta.call
  actor: Ann
  move: Kick Some Ass
  targets:
  - Ghoul
  weapon: Axe
- kind: faces
  roll: 1/kick-some-ass/dice/ann
  faces:
  - 3
  - 3
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/ann-has-6-on-kick-some-ass/bo
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/bo
  faces:
  - 4
  - 4
- kind: answer
  seat:
    name: Bo
  choice: 1/help-out/bo-has-8-on-help-out/bo
  picks:
  - luck-for-a-12
