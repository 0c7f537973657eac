package wordgames.dragon.world.file;

import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Fields;

/** A thing that has its number but has not been read yet, since it may refer to things further down the file. */
record Declaration(ThingId id, String key, IdKind sort, Fields fields, RoomId room) {}
