# The only light lies unlit in the dark.
format: 1
id: light-in-the-dark
title: Light in the Dark
rooms:
  mouth: {name: Mouth, description: It yawns.}
  cave: {name: Cave, description: It drips., dark: true}
portals:
  tunnel: {from: mouth, direction: north, to: cave, description: a tunnel}
artifacts:
  lamp: {class: tool, light: unlit, description: It is full., in: cave}
  nugget: {class: treasure, points: 1, description: It gleams., in: cave}
triggers:
  rich: {when: {has: nugget}, effects: [{win: You are rich.}]}
