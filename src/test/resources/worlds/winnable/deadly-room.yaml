# The only way leads through a room that kills whoever lacks the charm.
format: 1
id: deadly-room
title: Deadly Room
rooms:
  camp: {name: Camp, description: It is safe.}
  hut: {name: Hut, description: It is smoky.}
  marsh: {name: Marsh, description: It reeks.}
  hill: {name: Hill, description: It is airy.}
portals:
  trail: {from: camp, direction: west, to: hut, description: a trail}
  causeway: {from: camp, direction: north, to: marsh, description: a causeway}
  slope: {from: marsh, direction: north, to: hill, description: a slope}
artifacts:
  charm: {description: It smells of mint., in: [camp, hut]}
triggers:
  fumes: {enter: marsh, unless: {has: charm}, message: You choke., effects: [{strength: -100}], repeat: true}
  arrive: {enter: hill, effects: [{win: You breathe again.}]}
