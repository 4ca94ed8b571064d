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
      marks: 0
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - destinys-plaything
    - im-here-for-a-reason
    - invincible
    gear:
    - Unarmed (0-harm hand intimate)
    - Special weapon (4-harm hand heavy magic messy silver)
    - Protective gear (1-armour)
    traits:
      kind:
      - hunter
      found-out:
      - A weirdo
      heroic:
      - Normal life
      - Secret training
      doom:
      - Sympathy with the enemy
      - Treachery
      material:
      - Silver
      clothes:
      - Normal
  - name: Bo
    player: Bo
    playbook: the-mundane
    stats:
      charm: 2
      cool: 0
      sharp: -1
      tough: 1
      weird: 1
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
    - the-power-of-heart
    - trust-me
    - dont-worry-ill-check-it-out
    gear:
    - Unarmed (0-harm hand intimate)
    - Bat or club (2-harm hand innocuous messy)
    - Pocket knife (1-harm hand useful small)
    - Skateboard
    traits:
      kind:
      - hunter
      look:
      - Boy
      clothes:
      - Street
  - name: Cy
    player: Cy
    playbook: the-wronged
    stats:
      charm: 0
      cool: 0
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
      marks: 0
    - name: Experience
      size: 5
      overflows: true
      marks: 0
    moves:
    - i-know-my-prey
    - what-does-not-kill-me
    - tools-matter
    gear:
    - Unarmed (0-harm hand intimate)
    - Huge sword or axe (3-harm hand messy heavy signature)
    - Hunting rifle (2-harm far loud)
    - Assault rifle (3-harm close area loud reload)
    - Protective wear (1-armour)
    - Pickup
    traits:
      kind:
      - hunter
      prey:
      - Vampire
      lost:
      - Partner
      you-were:
      - Selfish
      - Weak
      look:
      - Woman
      clothes:
      - Old
      names-of-the-lost:
      - Not yet named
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
step: 7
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
  - unarmed
- kind: faces
  roll: 1/kick-some-ass/dice/cy
  faces:
  - 4
  - 5
- kind: answer
  seat:
    name: Ann
  choice: 1/kick-some-ass/cy-has-11-on-kick-some-ass/ann
  picks:
  - accept
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/cy-has-11-on-kick-some-ass/bo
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
  choice: 1/kick-some-ass/extra-effect/cy
  picks:
  - less-harm
- kind: answer
  seat:
    name: GM
    gameMaster: true
  choice: 1/harm-move/harm-move/keeper
  picks:
  - drop-something
- kind: answer
  seat:
    name: GM
    gameMaster: true
  choice: 1/kick-some-ass/weapon/werewolf
  picks:
  - rend
- kind: answer
  seat:
    name: Ann
  choice: 1/kick-some-ass/cy-faces-1-harm/ann
  picks:
  - protect-someone
- kind: faces
  roll: 1/protect-someone/dice/ann
  faces:
  - 3
  - 2
- kind: answer
  seat:
    name: Bo
  choice: 1/protect-someone/ann-has-4-on-protect-someone/bo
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
  choice: 1/protect-someone/ann-has-5-on-protect-someone/cy
  picks:
  - accept
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/ann-has-5-on-protect-someone/ann
  picks:
  - luck-for-a-12
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/extra/ann
  picks:
  - harm-the-enemy
- kind: answer
  seat:
    name: Ann
  choice: 1/protect-someone/weapon/ann
  picks:
  - unarmed
- kind: answer
  seat:
    name: GM
    gameMaster: true
  choice: 1/harm-move/harm-move/keeper
  picks:
  - drop-something
- kind: answer
  seat:
    name: Bo
  choice: 1/kick-some-ass/ann-faces-1-harm/bo
  picks:
  - accept
- kind: answer
  seat:
    name: Cy
  choice: 1/kick-some-ass/ann-faces-1-harm/cy
  picks:
  - accept
- kind: answer
  seat:
    name: Ann
  choice: 1/kick-some-ass/ann-faces-1-harm/ann
  picks:
  - accept
