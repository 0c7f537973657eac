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
import static wordgames.dragon.world.file.IdKind.SURFACE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads the {@code effects} of one script. */
final class EffectReader {
    private final EntryResolver names;
    private final TextReader prose;
    private final String scriptKey;
    private final Map<TextId, Text> texts;
    private final UniqueKeys textKeys = new UniqueKeys();
    private final List<Effect> effects = new ArrayList<>();

    /** Adds to {@code texts} each one that a game will have to remember. */
    EffectReader(EntryResolver names, TextReader prose, String scriptKey, Map<TextId, Text> texts) {
        this.names = names;
        this.prose = prose;
        this.scriptKey = scriptKey;
        this.texts = texts;
    }

    List<Effect> read(Value list) {
        for (Value item : list.items()) {
            item.entries().forEach(this::effect);
        }
        return List.copyOf(effects);
    }

    private void effect(Value effect) {
        if (!effect.isPresent()) {
            effect.mistake("the effect \"" + effect.key() + "\" has nothing after it; say what it applies to.");
        }
        switch (effect.key()) {
            case "open", "shut", "lock", "unlock" -> alter(effect, DOOR, CONTAINER);
            case "reveal", "hide" -> alter(effect, ARTIFACT, SCENERY, PORTAL, CREATURE);
            case "destroy" -> alter(effect, ARTIFACT, SCENERY, CREATURE);
            case "spill" -> alter(effect, CONTAINER, SURFACE, CREATURE);
            case "pacify", "provoke", "calm", "foil", "kill" -> alter(effect, CREATURE);
            case "light", "extinguish" -> alter(effect, IdKind.LIGHT);
            case "wear", "remove" -> alter(effect, IdKind.CLOTHING);
            case "transform" -> effect.entries().forEach(this::transform);
            case "move" -> effect.entries().forEach(this::move);
            case "decorate" -> decorate(effect);
            case "describe" -> effect.entries().forEach(this::describe);
            case "strength" ->
                effects.add(new Effect.Strength(names.number(effect, -WorldReader.LARGEST, WorldReader.LARGEST)));
            case "wound" -> effect.entries().forEach(this::wound);
            case "score" -> effects.add(new Effect.Score(names.puzzle(effect)));
            case "set" -> effect.items().forEach(this::set);
            case "clear" -> effect.items().forEach(flag -> effects.add(new Effect.SetFlag(names.flag(flag), false)));
            case "add" -> effect.entries().forEach(this::add);
            case "win" -> effects.add(new Effect.Win(remembered("win", effect)));
            case "lose" -> effects.add(new Effect.Lose(remembered("lose", effect)));
            default ->
                effect.mistake("unknown effect \"" + effect.key() + "\"; "
                        + Mistakes.likelyFix(effect.key(), Section.EFFECT.keys(), "remove it"));
        }
    }

    private void alter(Value effect, IdKind first, IdKind... others) {
        Effect.Change change = Effect.Change.valueOf(effect.key().toUpperCase(Locale.ROOT));
        names.things(effect, first, others).forEach(thing -> effects.add(new Effect.Alter(change, thing)));
    }

    private void transform(Value pair) {
        Optional<ThingId> into = names.thing(pair, ARTIFACT, SCENERY, CREATURE);
        names.thing(pair.keyAsValue(), ARTIFACT, SCENERY, CREATURE)
                .flatMap(from -> into.map(result -> new Effect.Transform(from, result)))
                .ifPresent(effects::add);
    }

    private void move(Value pair) {
        Optional<Place> place = names.symbols().is(names.key(pair.keyAsValue()), ARTIFACT)
                ? names.place(pair, ROOM, HERE, CONTAINER, SURFACE, CREATURE, PLAYER)
                : names.place(pair, ROOM, HERE);
        names.thing(pair.keyAsValue(), ARTIFACT, SCENERY, CREATURE, PLAYER)
                .flatMap(thing -> place.map(where -> new Effect.Relocate(thing, where)))
                .ifPresent(effects::add);
    }

    private void decorate(Value effect) {
        for (Value pair : (effect.isMapping() ? effect : effect.under("here")).entries()) {
            names.place(pair.keyAsValue(), ROOM, HERE)
                    .ifPresent(room -> effects.add(
                            new Effect.Decorate((RoomId) room, remembered("decorate " + pair.key(), pair))));
        }
    }

    private void describe(Value pair) {
        names.place(pair.keyAsValue(), ROOM, HERE, ARTIFACT, SCENERY, PORTAL, CREATURE, PLAYER)
                .ifPresent(target ->
                        effects.add(new Effect.Describe(target, remembered("describe " + pair.key(), pair))));
    }

    private void wound(Value pair) {
        int damage = names.number(pair.required(), 0, WorldReader.LARGEST);
        names.thing(pair.keyAsValue(), CREATURE).ifPresent(monster -> effects.add(new Effect.Wound(monster, damage)));
    }

    private void set(Value flagOrCounters) {
        if (!flagOrCounters.isMapping()) {
            effects.add(new Effect.SetFlag(names.flag(flagOrCounters), true));
            return;
        }
        for (Value pair : flagOrCounters.entries()) {
            names.counter(pair.keyAsValue())
                    .ifPresent(counter ->
                            effects.add(new Effect.SetCount(counter, names.number(pair.required(), 0, counter.max()))));
        }
    }

    private void add(Value pair) {
        int amount = names.number(pair.required(), -WorldReader.LARGEST, WorldReader.LARGEST);
        names.counter(pair.keyAsValue()).ifPresent(counter -> effects.add(new Effect.AddCount(counter, amount)));
    }

    private TextId remembered(String use, Value text) {
        TextId id = new TextId(textKeys.next(scriptKey + ": " + use));
        texts.put(id, prose.read(text));
        return id;
    }
}
