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
    - source: attack
      rule:
        kind: qualified
        rule:
          kind: state
          name: in-a-fight
        uses: 0
        expiry: end-of-fight
      text: '"in a fight" until the end of fight (attack)'
  characters:
  - name: Ann
    player: Ann
    playbook: the-chosen
    stats:
      charm: 1
      cool: 2
      sharp: -1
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
    - Special weapon (3-harm hand close teeth)
    traits:
      kind:
      - hunter
      found-out:
      - A weirdo
      heroic:
      - End of monsters
      - Secret training
      doom:
      - Doubt
      - Failure
      material:
      - Teeth
      look:
      - Girl
      face:
      - Haggard
      clothes:
      - Preppy
  - name: Bo
    player: Bo
    playbook: the-mundane
    stats:
      charm: 2
      cool: 1
      sharp: 1
      tough: 0
      weird: -1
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
    - always-the-victim
    - panic-button
    - the-power-of-heart
    gear:
    - Unarmed (0-harm hand intimate)
    - Sledgehammer or axe (3-harm hand messy)
    - Nunchuks (2-harm hand area)
    - Motorcycle
    traits:
      kind:
      - hunter
      look:
      - Woman
      face:
      - Friendly
      big-magic-needs:
      - Experiments
      - A long casting
      - Many helpers
    lasting:
    - source: harm-move
      rule:
        kind: qualified
        rule:
          kind: bonus
          amount: -1
        uses: 1
      text: -1 forward (harm move)
  - name: Cy
    player: Cy
    playbook: the-spell-slinger
    stats:
      charm: -1
      cool: 1
      sharp: 1
      tough: 0
      weird: 2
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
      marks: 1
    moves:
    - tools-and-techniques
    - combat-magic
    - advanced-arcane-training
    - forensic-divination
    - not-my-fault
    gear:
    - Unarmed (0-harm hand intimate)
    - Blast (2-harm close magic obvious loud spell)
    - Fire blast (4-harm close magic obvious loud spell fire)
    - Ball (1-harm area close magic obvious loud spell)
    - Fire ball (3-harm area close magic obvious loud spell fire)
    - Old revolver (2-harm close reload loud)
    traits:
      kind:
      - hunter
      techniques:
      - Consumables
      - Gestures
      - Incantations
      combat-magic:
      - Ball
      - Blast
      - Fire
      look:
      - Woman
      eyes:
      - Sparkling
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
step: 19
inputs:
- kind: pbta.call
  actor: Ann
  move: Investigate a Mystery
- kind: faces
  roll: 1/investigate-a-mystery/dice/ann
  faces:
  - 3
  - 2
- kind: answer
  seat:
    name: Bo
  choice: 1/investigate-a-mystery/ann-has-4-on-investigate-a-mystery/bo
  picks:
  - help-out
- kind: answer
  seat:
    name: Bo
  choice: 1/help-out/bo-has-10-on-help-out/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/investigate-a-mystery/ann-has-5-on-investigate-a-mystery/cy
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/cy
  faces:
  - 6
  - 2
- kind: answer
  seat:
    name: Cy
  choice: 1/help-out/cy-has-9-on-help-out/cy
  picks:
  - accept
