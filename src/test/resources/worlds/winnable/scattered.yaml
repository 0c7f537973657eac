# No artifact says where it starts: placement alone must order the keys, light, weapon and food.
format: 1
id: scattered
title: Scattered
strength: 10
rooms:
  hall: {name: Hall, description: It echoes.}
  study: {name: Study, description: It is dusty.}
  gallery: {name: Gallery, description: It is long.}
  crypt: {name: Crypt, description: It is cold., dark: true}
  ossuary: {name: Ossuary, description: It is tidy., dark: true}
  armoury: {name: Armoury, description: It is rusty.}
  chapel:
    name: Chapel
    description: An altar stands here.
    dark: true
    scenery:
      altar:
        description: It is bare.
        actions:
          - {verbs: put, tool: chalice, message: It fits., effects: [{win: All is well.}]}
portals:
  arch: {from: hall, direction: west, to: study, description: an arch}
  red-door: {from: hall, direction: north, to: gallery, name: red door, description: a red door, door: locked, key: red-key}
  stairs: {from: hall, direction: down, to: crypt, description: a stair}
  blue-door: {from: crypt, direction: east, to: ossuary, name: blue door, description: a blue door, door: locked, key: blue-key}
  passage: {from: gallery, direction: east, to: armoury, description: a passage, guard: hound}
  green-door: {from: armoury, direction: north, to: chapel, name: green door, description: a green door, door: locked, key: green-key, guard: knight}
artifacts:
  red-key: {class: tool, description: It is red.}
  blue-key: {class: tool, description: It is blue.}
  green-key: {class: tool, description: It is green.}
  torch: {class: tool, light: unlit, description: It is tarry.}
  mace: {class: weapon, strength: 5, description: It is heavy.}
  loaf: {class: food, strength: 8, description: It is stale.}
  chalice: {class: treasure, points: 5, description: It is gold.}
creatures:
  hound: {description: It growls., strength: 10, damage: 3, in: gallery}
  knight: {description: He clanks., strength: 20, damage: 3, in: armoury}
