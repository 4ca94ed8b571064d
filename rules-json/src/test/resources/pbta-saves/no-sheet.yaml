kind: saved-game
version: 1
checkpoint:
  kind: pbta.table
  game: monster-of-the-week
  shared:
    name: Keeper
    lasting:
    - source: kick-some-ass
      rule:
        kind: qualified
        rule:
          kind: state
          name: in-a-fight
        uses: 0
        expiry: end-of-fight
      text: '"in a fight" until the end of fight (kick some ass)'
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
    moves:
    - devastating
    gear:
    - Unarmed (0-harm hand intimate)
    - Axe (2-harm hand)
    traits:
      kind:
      - hunter
  - name: Bob
    player: Bob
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
step: 7
inputs:
- kind: pbta.call
  actor: Ann
  move: Attack
  targets:
  - Ghoul
  weapon: Axe
- kind: answer
  seat:
    name: Ann
  choice: 1/attack/ann-deals-2-harm-to-ghoul/ann
  picks:
  - accept
