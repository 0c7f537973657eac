# A small world to make your own. Change something, then try it:
#
#   games dragon --world FILE           play it
#   games dragon --world FILE --debug   play with teleport, summon and reload
#   games dragon check FILE             find mistakes, and prove that it can be won
#
# This is YAML: indent with spaces, and put quotes around any text that contains ": " or " #".
# The manual's "World file reference" lists every key.

format: 2
id: lighthouse # Saves record the id, so choose yours before anyone plays.
title: The Dark Lighthouse
intro: A ship is due at midnight, and the lighthouse has gone out.

# Points for puzzles. Treasures and creatures carry their own.
scores:
  light-the-beacon: 10

# The player starts in the first room. Leave exits and portable things out of a description: the game
# lists them. Whatever else it mentions should be scenery, so that players can examine it.
rooms:
  beach:
    name: Beach
    description: An upturned boat lies below the lighthouse.
    scenery:
      lighthouse: It is tall, white and quite dark.
      boat:
        description: There is room to hide something under it.
        container: open
  shed:
    name: Shed
    description: A torn net hangs from the rafters.
    scenery:
      net: It is more hole than net.
      rafters: They are furred with salt.
  tower:
    name: Top of the Lighthouse
    description: The beacon stands cold.
    scenery:
      beacon:
        description: It needs only a flame.
        # An action is a puzzle. This one answers "light the beacon with the matches".
        actions:
          - verbs: [light]
            tool: matches
            message: The flame catches, and a beam swings out to sea.
            nudge: The beacon needs a flame. # What "hint" says first.
            effects:
              - score: light-the-beacon
              - win: Far out in the dark, a ship turns away from the rocks.

# A portal joins two rooms, in both directions. Its description ends "To the east, there is ...".
portals:
  path:
    from: beach
    direction: east
    to: shed
    description: a sandy path
  red-door:
    from: beach
    direction: north
    to: tower
    name: red door
    description: a red door
    door: locked
    key: rusty-key
    guard: crab

# Each game puts an artifact in one of the places under "in", or in any room if there is no "in".
# A key never lands behind its own lock.
artifacts:
  rusty-key:
    class: tool
    description: It has a fleck of red paint on it.
    in: [beach.boat, shed]
  matches:
    name: box of matches
    class: tool
    description: They are dry, by some miracle.
  oar:
    class: weapon
    strength: 4 # What each blow takes from a creature.
    description: It is long and heavy.
    in: shed
  sandwich:
    class: food
    strength: 3 # What eating it adds to the player's 20.
    description: It is a little gritty.
    in: shed

creatures:
  crab:
    name: giant crab
    description: It looks hungry.
    strength: 8
    damage: 0 # Raise this and it hits back. "dragon check" then warns of how a wounded player can get stuck.
    points: 5
    in: beach
    # A second way past, for players who would rather not fight.
    actions:
      - verbs: [give]
        tool: sandwich
        message: The crab takes the sandwich and sidles out of your way.
        effects:
          - destroy: sandwich
          - pacify: crab

# Nouns that "dragon check" should not advise you to make examinable.
unexamined: []
