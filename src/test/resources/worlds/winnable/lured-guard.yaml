# The guard is too strong to fight, and must be led from its post and left with the bait.
format: 1
id: lured-guard
title: Lured Guard
rooms:
  yard: {name: Yard, description: It is muddy.}
  porch: {name: Porch, description: It is swept.}
  field: {name: Field, description: It is green.}
  house: {name: House, description: It is snug.}
portals:
  path: {from: yard, direction: north, to: porch, description: a path}
  stile: {from: yard, direction: south, to: field, description: a stile}
  doorway: {from: porch, direction: north, to: house, description: a doorway, guard: bear}
artifacts:
  honey: {description: It is sticky., in: [yard, field]}
creatures:
  bear: {description: It is huge., strength: 500, damage: 50, in: porch, lured-by: honey}
triggers:
  arrive: {enter: house, effects: [{win: You are in.}]}
