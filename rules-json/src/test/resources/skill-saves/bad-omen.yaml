kind: strike.standing
version: 1
name: Ann
skills:
  Tactics: skilled
conditions:
- name: Bad Omen
  severity: minor
  id: bad-omen
  topics:
  - war
  - sight
  remedy: story
actionPoints: 1
wealth: 0
vitality: active
