package wordgames.dragon.world.file;

import static wordgames.dragon.world.file.IdKind.ARTIFACT;
import static wordgames.dragon.world.file.IdKind.CONTAINER;
import static wordgames.dragon.world.file.IdKind.CREATURE;
import static wordgames.dragon.world.file.IdKind.DOOR;
import static wordgames.dragon.world.file.IdKind.HERE;
import static wordgames.dragon.world.file.IdKind.PLAYER;
import static wordgames.dragon.world.file.IdKind.PORTAL;
import static wordgames.dragon.world.file.IdKind.ROOM;
import static wordgames.dragon.world.file.IdKind.SCENERY;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads the {@code effects} of one script. */
final class EffectReader {
    private final ScriptSymbols scope;
    private final List<Effect> effects = new ArrayList<>();

    private EffectReader(ScriptSymbols scope) {
        this.scope = scope;
    }

    static List<Effect> read(Value list, ScriptSymbols scope) {
        EffectReader reader = new EffectReader(scope);
        for (Value item : list.items()) {
            item.entries().forEach(reader::effect);
        }
        return List.copyOf(reader.effects);
    }

    private void effect(Value effect) {
        if (!effect.isPresent()) {
            effect.mistake("the effect \"" + effect.key() + "\" has nothing after it; say what it applies to.");
        }
        switch (effect.key()) {
            case "open", "shut", "lock", "unlock" -> alter(effect, DOOR, CONTAINER);
            case "reveal", "hide" -> alter(effect, ARTIFACT, SCENERY, PORTAL, CREATURE);
            case "destroy" -> alter(effect, ARTIFACT, SCENERY, CREATURE);
            case "spill" -> alter(effect, CONTAINER, CREATURE);
            case "pacify", "provoke", "kill" -> alter(effect, CREATURE);
            case "transform" -> effect.entries().forEach(this::transform);
            case "move" -> effect.entries().forEach(this::move);
            case "decorate" -> decorate(effect);
            case "describe" -> effect.entries().forEach(this::describe);
            case "strength" ->
                effects.add(new Effect.Strength(effect.integer(-WorldReader.LARGEST, WorldReader.LARGEST, 0)));
            case "score" -> effects.add(new Effect.Score(scope.symbols().puzzle(effect)));
            case "set" -> setFlags(effect, true);
            case "clear" -> setFlags(effect, false);
            case "win" -> effects.add(new Effect.Win(effect.text()));
            default ->
                effect.mistake("unknown effect \"" + effect.key() + "\"; "
                        + Mistakes.likelyFix(effect.key(), Section.EFFECT.keys(), "remove it"));
        }
    }

    private void alter(Value effect, IdKind first, IdKind... others) {
        Effect.Change change = Effect.Change.valueOf(effect.key().toUpperCase(Locale.ROOT));
        scope.things(effect, first, others).forEach(thing -> effects.add(new Effect.Alter(change, thing)));
    }

    private void transform(Value pair) {
        Optional<ThingId> into = scope.thing(pair, ARTIFACT, SCENERY, CREATURE);
        scope.thing(pair.keyAsValue(), ARTIFACT, SCENERY, CREATURE)
                .flatMap(from -> into.map(result -> new Effect.Transform(from, result)))
                .ifPresent(effects::add);
    }

    private void move(Value pair) {
        Optional<Place> place = scope.isArtifact(pair.keyAsValue())
                ? scope.place(pair, ROOM, HERE, CONTAINER, CREATURE, PLAYER)
                : scope.place(pair, ROOM, HERE);
        scope.thing(pair.keyAsValue(), ARTIFACT, SCENERY, CREATURE, PLAYER)
                .flatMap(thing -> place.map(where -> new Effect.Relocate(thing, where)))
                .ifPresent(effects::add);
    }

    private void decorate(Value effect) {
        if (effect.isText()) {
            effects.add(new Effect.Decorate(RoomId.HERE, effect.text()));
            return;
        }
        for (Value pair : effect.entries()) {
            scope.place(pair.keyAsValue(), ROOM, HERE)
                    .ifPresent(room -> effects.add(new Effect.Decorate((RoomId) room, pair.text())));
        }
    }

    private void describe(Value pair) {
        scope.place(pair.keyAsValue(), ROOM, HERE, ARTIFACT, SCENERY, PORTAL, CREATURE, PLAYER)
                .ifPresent(target -> effects.add(new Effect.Describe(target, pair.text())));
    }

    private void setFlags(Value flags, boolean value) {
        flags.items()
                .forEach(flag -> effects.add(new Effect.SetFlag(scope.symbols().flag(flag), value)));
    }
}
