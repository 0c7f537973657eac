# Each slide is for ever, so nothing needed may be left above it.
format: 1
id: one-way-chain
title: One-Way Chain
rooms:
  top: {name: Top, description: It is windy.}
  middle: {name: Middle, description: It is steep.}
  ledge: {name: Ledge, description: It is narrow.}
  bottom: {name: Bottom, description: It is flat.}
  home: {name: Home, description: It is warm.}
portals:
  first-slide: {from: top, direction: down, to: middle, one-way: true, description: a slide}
  path: {from: middle, direction: east, to: ledge, description: a path}
  second-slide: {from: middle, direction: down, to: bottom, one-way: true, description: a slide}
  gate: {from: bottom, direction: north, to: home, name: gate, description: a gate, door: locked, key: key}
artifacts:
  key: {class: tool, description: It is small.}
  ticket: {description: It admits one., in: [top, ledge]}
triggers:
  arrive: {enter: home, when: {has: ticket}, effects: [{win: You are home.}]}
