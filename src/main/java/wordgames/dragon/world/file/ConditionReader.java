package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Reads the {@code when} and {@code unless} of a script or a portal. */
final class ConditionReader {
    private ConditionReader() {}

    static List<Condition> read(Fields owner, ScriptSymbols scope) {
        List<Condition> conditions = block(owner.get("when"), scope);
        for (Condition forbidden : block(owner.get("unless"), scope)) {
            conditions.add(forbidden.negated());
        }
        return List.copyOf(conditions);
    }

    private static List<Condition> block(Value block, ScriptSymbols scope) {
        List<Condition> conditions = new ArrayList<>();
        for (Value item : block.items()) {
            Fields fields = item.fields(Section.CONDITIONS.keys());
            scope.things(fields.get("has"), IdKind.ARTIFACT)
                    .forEach(artifact -> conditions.add(new Condition.Has(artifact)));
            scope.symbols().room(fields.get("in")).ifPresent(room -> conditions.add(new Condition.In(room)));
            fields.get("at").entries().forEach(entry -> at(entry, scope).ifPresent(conditions::add));
            fields.get("flag")
                    .items()
                    .forEach(flag ->
                            conditions.add(new Condition.Flag(scope.symbols().flag(flag))));
            scope.things(fields.get("open"), IdKind.DOOR, IdKind.CONTAINER)
                    .forEach(thing -> conditions.add(new Condition.Open(thing)));
            scope.things(fields.get("overcome"), IdKind.CREATURE)
                    .forEach(monster -> conditions.add(new Condition.Overcome(monster)));
        }
        return conditions;
    }

    private static Optional<Condition> at(Value entry, ScriptSymbols scope) {
        Optional<Place> place = scope.place(entry, IdKind.ROOM, IdKind.CONTAINER, IdKind.CREATURE);
        return scope.thing(entry.keyAsValue(), IdKind.ARTIFACT, IdKind.CREATURE)
                .flatMap(thing -> place.map(where -> new Condition.At(thing, where)));
    }
}
