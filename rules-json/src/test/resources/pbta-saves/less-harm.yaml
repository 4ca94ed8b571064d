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
    playbook: the-chosen
    stats:
      charm: -1
      cool: 2
      sharp: 1
      tough: 2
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
    - destinys-plaything
    - im-here-for-a-reason
    - dutiful
    gear:
    - Unarmed (0-harm hand intimate)
    - Special weapon (2-harm hand close area cold-iron)
    traits:
      kind:
      - hunter
      found-out:
      - The prophecy
      heroic:
      - Mystical inheritance
      - Visions
      doom:
      - End of days
      - Impossible love
      material:
      - Cold iron
      clothes:
      - Normal
  - name: Bo
    player: Bo
    playbook: the-monstrous
    stats:
      charm: 0
      cool: -1
      sharp: 2
      tough: -1
      weird: 3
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
    - pure-drive
    - mental-dominion
    - flight
    gear:
    - Unarmed (0-harm hand intimate)
    - Claws (2-harm hand natural)
    - Magical force (1-harm magic close natural)
    traits:
      kind:
      - hunter
      breed:
      - Zombie
      drive:
      - Envy
      natural-attacks:
      - Claws
      - Magical force
      origin:
      - Born so
      aura:
      - Unnerving
      clothes:
      - Tailored
  - name: Cy
    player: Cy
    playbook: the-expert
    stats:
      charm: 1
      cool: -1
      sharp: 2
      tough: 1
      weird: 0
    tracks:
    - name: Harm
      size: 7
      overflows: true
      marks: 0
    - name: Luck
      size: 7
      marks: 2
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - precise-strike
    - dark-past
    - lore-library
    - infirmary
    - panic-room
    gear:
    - Unarmed (0-harm hand intimate)
    - Silver sword (2-harm hand messy silver)
    - Blessed knife (2-harm hand holy)
    - Magical dagger (2-harm hand magic)
    traits:
      kind:
      - hunter
      haven:
      - Lore Library
      - Infirmary
      - Panic Room
      clothes:
      - Casual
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
step: 21
inputs:
- kind: pbta.call
  actor: Cy
  move: Kick Some Ass
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/target/cy
  picks:
  - werewolf
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/weapon/cy
  picks:
  - magical-dagger
- kind: faces
  roll: 1/kick-some-ass/dice/cy
  faces:
  - 6
  - 3
- kind: answer
  seat:
    name: Ann
  choice: 1/kick-some-ass/cy-has-10-on-kick-some-ass/ann
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/ann
  faces:
  - 3
  - 3
- kind: answer
  seat:
    name: Ann
  choice: 1/help-out/ann-has-8-on-help-out/ann
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/cy-has-11-on-kick-some-ass/bo
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/bo
  faces:
  - 4
  - 1
- kind: answer
  seat:
    name: Bo
  choice: 1/help-out/bo-has-4-on-help-out/bo
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/cy-has-11-on-kick-some-ass/cy
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/extra-effect/cy
  picks:
  - less-harm
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/cy-deals-2-harm-to-werewolf/cy
  picks:
  - accept
- kind: answer
  seat:
    name: GM
    gameMaster: true
  choice: 1/harm-move/harm-move/keeper
  picks: []
- kind: answer
  seat:
    name: GM
    gameMaster: true
  choice: 1/kick-some-ass/weapon/werewolf
  picks:
  - bite
- kind: answer
  seat:
    name: Ann
  choice: 1/kick-some-ass/cy-faces-1-harm/ann
  picks:
  - protect-someone
- kind: faces
  roll: 1/protect-someone/dice/ann
  faces:
  - 5
  - 6
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/extra/ann
  picks:
  - hold-the-enemy-back
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/ann-faces-2-harm/bo
  picks:
  - protect-someone
- kind: faces
  roll: 1/protect-someone/dice/bo
  faces:
  - 6
  - 6
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/bo-has-11-on-protect-someone/ann
  picks:
  - help-out
- kind: faces
  roll: 1/help-out/dice/ann
  faces:
  - 5
  - 1
- kind: answer
  seat:
    name: Ann
  choice: 1/help-out/ann-has-8-on-help-out/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/protect-someone/extra/bo
  picks:
  - hold-the-enemy-back
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/bo-faces-2-harm/cy
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/bo-faces-2-harm/bo
  picks:
  - luck-for-no-harm
