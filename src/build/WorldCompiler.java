import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * Turns a world into a class whose method {@code world()} builds it again, as {@code new World(new Cover(...), ...)}.
 * That is several times as quick as reading and checking its file.
 */
final class WorldCompiler implements Opcodes {
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final Type self;
    private int parts;

    private WorldCompiler(String className) {
        self = Type.getObjectType(className);
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL, className, null, OBJECT.getInternalName(), null);
    }

    static byte[] compile(World world, String className) throws ReflectiveOperationException {
        WorldCompiler compiler = new WorldCompiler(className);
        Type type = Type.getType(World.class);
        GeneratorAdapter code = compiler.begin(new Method("world", type, new Type[0]));
        code.newInstance(type);
        code.dup();
        for (Object part : List.of(world.cover(), world.rooms(), world.things(), world.triggers(), world.puzzles())) {
            compiler.push(part, code);
        }
        code.invokeConstructor(type, Method.getMethod(World.class.getConstructors()[0]));
        code.returnValue();
        code.endMethod();
        return compiler.writer.toByteArray();
    }

    private GeneratorAdapter begin(Method method) {
        return new GeneratorAdapter(ACC_PUBLIC | ACC_STATIC, method, null, null, writer);
    }

    /** Writes code that leaves a value equal to this one on the stack. */
    private void push(Object value, GeneratorAdapter code) throws ReflectiveOperationException {
        if (value == null) {
            code.visitInsn(ACONST_NULL);
        } else if (value instanceof String text) {
            code.push(text);
        } else if (value instanceof Integer number) {
            code.push(number);
        } else if (value instanceof Boolean truth) {
            code.push(truth);
        } else if (value instanceof Enum<?> constant) {
            Type type = Type.getType(constant.getDeclaringClass());
            code.getStatic(type, constant.name(), type);
        } else if (value instanceof Optional<?> optional) {
            push(optional.orElse(null), code);
            callStatic(Optional.class, "ofNullable", Object.class, code);
        } else if (value instanceof Collection<?> items) {
            pushAll(items, code);
        } else if (value instanceof Map<?, ?> points) {
            pushPoints(points, code);
        } else if (value instanceof Room || value instanceof Thing || value instanceof Trigger) {
            pushByMethod((Record) value, code);
        } else {
            pushRecord((Record) value, code);
        }
    }

    private void pushAll(Collection<?> items, GeneratorAdapter code) throws ReflectiveOperationException {
        code.push(items.size());
        code.newArray(OBJECT);
        int index = 0;
        for (Object item : items) {
            code.dup();
            code.push(index++);
            push(item, code);
            code.arrayStore(OBJECT);
        }
        callStatic(items instanceof Set ? Set.class : List.class, "of", Object[].class, code);
    }

    private void pushPoints(Map<?, ?> points, GeneratorAdapter code) throws ReflectiveOperationException {
        Type type = Type.getType(LinkedHashMap.class);
        code.newInstance(type);
        code.dup();
        code.invokeConstructor(type, Method.getMethod("void <init>()"));
        for (Map.Entry<?, ?> puzzle : points.entrySet()) {
            code.dup();
            push(puzzle.getKey(), code);
            push(puzzle.getValue(), code);
            code.valueOf(Type.INT_TYPE);
            code.invokeVirtual(type, Method.getMethod("Object put(Object, Object)"));
            code.pop();
        }
    }

    /** One method could not hold a whole world. */
    private void pushByMethod(Record value, GeneratorAdapter code) throws ReflectiveOperationException {
        Method method = new Method("part" + parts++, OBJECT, new Type[0]);
        GeneratorAdapter part = begin(method);
        pushRecord(value, part);
        part.returnValue();
        part.endMethod();
        code.invokeStatic(self, method);
    }

    private void pushRecord(Record value, GeneratorAdapter code) throws ReflectiveOperationException {
        Type type = Type.getType(value.getClass());
        RecordComponent[] components = value.getClass().getRecordComponents();
        code.newInstance(type);
        code.dup();
        for (RecordComponent component : components) {
            push(component.getAccessor().invoke(value), code);
        }
        Type[] parameters = Stream.of(components)
                .map(RecordComponent::getType)
                .map(Type::getType)
                .toArray(Type[]::new);
        code.invokeConstructor(type, new Method("<init>", Type.VOID_TYPE, parameters));
    }

    private static void callStatic(Class<?> owner, String name, Class<?> parameter, GeneratorAdapter code)
            throws NoSuchMethodException {
        String descriptor = Type.getMethodDescriptor(owner.getMethod(name, parameter));
        code.visitMethodInsn(INVOKESTATIC, Type.getInternalName(owner), name, descriptor, owner.isInterface());
    }
}
