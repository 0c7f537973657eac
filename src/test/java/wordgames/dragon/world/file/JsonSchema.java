package wordgames.dragon.world.file;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Validates by those keywords of JSON Schema that ours uses, and throws on meeting any other. */
record JsonSchema(Map<?, ?> root) {
    static JsonSchema of(String file) {
        return new JsonSchema((Map<?, ?>) RawYaml.of(file).nodes().get(0));
    }

    boolean accepts(Object document) {
        return fits(document, root);
    }

    private boolean fits(Object value, Object schema) {
        if (!(schema instanceof Map<?, ?> keywords)) {
            return (Boolean) schema;
        }
        return keywords.keySet().stream().allMatch(keyword -> meets(value, (String) keyword, keywords));
    }

    private boolean meets(Object value, String keyword, Map<?, ?> schema) {
        Object rule = schema.get(keyword);
        Map<?, ?> entries = value instanceof Map<?, ?> map ? map : Map.of();
        return switch (keyword) {
            case "$schema", "title", "description", "definitions" -> true;
            case "$ref" ->
                fits(
                        value,
                        ((Map<?, ?>) root.get("definitions"))
                                .get(rule.toString().replace("#/definitions/", "")));
            case "allOf" -> each(rule).allMatch(part -> fits(value, part));
            case "anyOf" -> each(rule).anyMatch(part -> fits(value, part));
            case "not" -> !fits(value, rule);
            case "enum" -> each(rule).anyMatch(choice -> Objects.equals(choice, value));
            case "type" -> each(rule).anyMatch(type -> isOfType(value, (String) type));
            case "pattern" ->
                !(value instanceof String text)
                        || Pattern.compile((String) rule).matcher(text).find();
            case "minimum" -> !(value instanceof Number number) || number.doubleValue() >= (Integer) rule;
            case "maximum" -> !(value instanceof Number number) || number.doubleValue() <= (Integer) rule;
            case "minItems" -> !(value instanceof List<?> list) || list.size() >= (Integer) rule;
            case "items" -> !(value instanceof List<?> list) || list.stream().allMatch(item -> fits(item, rule));
            case "required" -> !(value instanceof Map) || each(rule).allMatch(entries::containsKey);
            case "propertyNames" -> entries.keySet().stream().allMatch(key -> fits(String.valueOf(key), rule));
            case "properties" ->
                entries.keySet().stream()
                        .filter(((Map<?, ?>) rule)::containsKey)
                        .allMatch(key -> fits(entries.get(key), ((Map<?, ?>) rule).get(key)));
            case "additionalProperties" ->
                entries.keySet().stream()
                        .filter(key -> !(schema.get("properties") instanceof Map<?, ?> named && named.containsKey(key)))
                        .allMatch(key -> fits(entries.get(key), rule));
            default -> throw new IllegalArgumentException("unknown keyword " + keyword);
        };
    }

    private static boolean isOfType(Object value, String type) {
        return switch (type) {
            case "object" -> value instanceof Map;
            case "array" -> value instanceof List;
            case "string" -> value instanceof String;
            case "boolean" -> value instanceof Boolean;
            case "number" -> value instanceof Number;
            case "integer" -> value instanceof Number number && number.doubleValue() % 1 == 0;
            case "null" -> value == null;
            default -> throw new IllegalArgumentException("unknown type " + type);
        };
    }

    private static Stream<?> each(Object rule) {
        return rule instanceof List<?> list ? list.stream() : Stream.of(rule);
    }
}
