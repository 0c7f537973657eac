# The only place allowed for the key is behind the door that it opens.
format: 1
id: key-behind-its-lock
title: Key Behind Its Lock
rooms:
  hall: {name: Hall, description: It echoes.}
  vault: {name: Vault, description: It is stuffy.}
portals:
  steel-door: {from: hall, direction: north, to: vault, name: steel door, description: a steel door, door: locked, key: steel-key}
artifacts:
  steel-key: {class: tool, description: It is cold., in: vault}
triggers:
  arrive: {enter: vault, effects: [{win: You are in.}]}
