# The key lies below a one-way drop, and its door above.
format: 1
id: no-way-back
title: No Way Back
rooms:
  brink: {name: Brink, description: It crumbles.}
  pit: {name: Pit, description: It is deep.}
  garden: {name: Garden, description: It blooms.}
portals:
  drop: {from: brink, direction: down, to: pit, one-way: true, description: a drop}
  gate: {from: brink, direction: north, to: garden, name: gate, description: a gate, door: locked, key: key}
artifacts:
  key: {class: tool, description: It is small., in: pit}
triggers:
  arrive: {enter: garden, effects: [{win: You are in.}]}
