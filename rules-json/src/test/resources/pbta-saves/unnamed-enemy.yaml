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
    playbook: the-chosen
    stats:
      charm: -1
      cool: 1
      sharp: 2
      tough: -1
      weird: 2
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 1
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - destinys-plaything
    - im-here-for-a-reason
    - resilience
    gear:
    - Unarmed (0-harm hand intimate)
    - Special weapon (2-harm hand area magic close bone)
    - Protective gear (1-armour)
    traits:
      kind:
      - hunter
      found-out:
      - A monster attack
      heroic:
      - Hidden allies
      - Sacrifice
      doom:
      - Death
      - Hosts of monsters
      material:
      - Bone
      look:
      - Girl
      face:
      - Controlled
      clothes:
      - Casual
  - name: Bo
    player: Bo
    playbook: the-expert
    stats:
      charm: -1
      cool: 0
      sharp: 2
      tough: -1
      weird: 2
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 1
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - it-wasnt-as-bad-as-it-looked
    - the-woman-or-man-with-the-plan
    - lore-library
    - infirmary
    - panic-room
    gear:
    - Unarmed (0-harm hand intimate)
    - Juju bag (1-harm far magic)
    - Flamethrower (3-harm close fire heavy volatile)
    - Magnum (3-harm close reload loud)
    traits:
      kind:
      - hunter
      haven:
      - Lore Library
      - Infirmary
      - Panic Room
  - name: Cy
    player: Cy
    playbook: the-crooked
    stats:
      charm: -1
      cool: 1
      sharp: 1
      tough: 2
      weird: 0
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 1
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - grifter
    - artifact
    - crew
    gear:
    - Unarmed (0-harm hand intimate)
    - Big knife (1-harm hand)
    - Baseball bat (1-harm hand)
    - Assault rifle (3-harm close far auto)
    traits:
      kind:
      - hunter
      underworld:
      - An employer
      underworld-creature:
      - Outsider
      heat:
      - Detective
      - Rival
      - Uncanny victim
      - Betrayed partner
      detective:
      - Not yet named
      rival:
      - Not yet named
      uncanny-victim:
      - Not yet named
      betrayed-partner:
      - Not yet named
      subordinate-teams:
      - Not yet named
      eyes:
      - Friendly
  - name: Werewolf
    tracks:
    - name: Harm
      size: 18
      overflows: true
      marks: 0
      secret: true
    moves:
    - monster-move
    gear:
    - Bite (2-harm hand)
    - Rend (3-harm hand messy)
    - Armour (1-armour)
    traits:
      kind:
      - monster
      - Beast
      motivation:
      - runs wild and kills
      powers:
      - Turns wolf at the full moon
      - Tougher as a wolf
      weakness:
      - Silver
      - Wolfsbane
step: 15
inputs:
- kind: pbta.call
  actor: Bo
  move: Use Magic
  targets:
  - Werewolf
- kind: faces
  roll: 1/use-magic/dice/bo
  faces:
  - 3
  - 2
- kind: answer
  seat:
    name: Ann
  choice: 1/use-magic/bo-has-7-on-use-magic/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/use-magic/bo-has-7-on-use-magic/cy
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/cy
  faces:
  - 3
  - 4
- kind: answer
  seat:
    name: Cy
  choice: 1/help-out/cy-has-8-on-help-out/cy
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Ann
  choice: 1/use-magic/bo-has-8-on-use-magic/ann
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/ann
  faces:
  - 6
  - 5
- kind: answer
  seat:
    name: Bo
  choice: 1/use-magic/bo-has-8-on-use-magic/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/use-magic/magic-effect/bo
  picks:
  - summon-a-monster
- kind: answer
  seat:
    name: Bo
  choice: 1/use-magic/glitch/bo
  picks:
  - backlash
- kind: answer
  seat:
    name: Ann
  choice: 1/use-magic/bo-faces-1-harm/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/use-magic/bo-faces-1-harm/cy
  picks:
  - protect-someone
- kind: faces
  roll: 1/protect-someone/dice/cy
  faces:
  - 1
  - 1
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/cy-has-4-on-protect-someone/ann
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/ann
  faces:
  - 4
  - 3
- kind: answer
  seat:
    name: Ann
  choice: 1/help-out/ann-has-8-on-help-out/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/protect-someone/cy-has-5-on-protect-someone/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/protect-someone/cy-has-5-on-protect-someone/cy
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Cy
  choice: 1/protect-someone/extra/cy
  picks:
  - harm-the-enemy
- kind: answer
  seat:
    name: Ann
  choice: 1/use-magic/cy-faces-1-harm/ann
  picks:
  - protect-someone
- kind: faces
  roll: 1/protect-someone/dice/ann
  faces:
  - 5
  - 4
- kind: answer
  seat:
    name: Bo
  choice: 1/protect-someone/ann-has-8-on-protect-someone/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/protect-someone/ann-has-8-on-protect-someone/cy
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/cy
  faces:
  - 2
  - 4
- kind: answer
  seat:
    name: Cy
  choice: 1/help-out/cy-has-7-on-help-out/cy
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Bo
  choice: 1/protect-someone/ann-has-9-on-protect-someone/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/ann-has-9-on-protect-someone/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/use-magic/ann-faces-1-harm/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Ann
  choice: 1/use-magic/ann-faces-1-harm/ann
  picks:
  - accept
