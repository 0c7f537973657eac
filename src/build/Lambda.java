import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A lambda or a method reference, as javac describes it to the JVM.
 *
 * @param captured the types of the values that it takes along
 * @param face the interface that it implements
 * @param method that interface's one method
 * @param given the types of that method's arguments in this use of it
 * @param body the method or constructor that does the work
 */
record Lambda(List<Type> captured, Type face, Method method, List<Type> given, Handle body) implements Opcodes {
    static final Type OBJECT = Type.getType(Object.class);

    static Lambda of(String name, String descriptor, Object[] arguments) {
        return new Lambda(
                List.of(Type.getArgumentTypes(descriptor)),
                Type.getReturnType(descriptor),
                new Method(name, ((Type) arguments[0]).getDescriptor()),
                List.of(((Type) arguments[2]).getArgumentTypes()),
                (Handle) arguments[1]);
    }

    static String fieldFor(int capture) {
        return "captured" + capture;
    }

    /** {@code return body(captured..., arguments...)}, inside {@code method} of the class {@code self}. */
    void writeCall(GeneratorAdapter code, Type self) {
        Type owner = Type.getObjectType(body.getOwner());
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        boolean constructs = body.getTag() == H_NEWINVOKESPECIAL;
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (body.getTag() != H_INVOKESTATIC) {
            wanted.add(0, owner);
        }
        for (int at = 0; at < captured.size(); at++) {
            code.loadThis();
            code.getField(self, fieldFor(at), OBJECT);
            convert(code, OBJECT, wanted.get(at));
        }
        for (int at = 0; at < given.size(); at++) {
            Type target = wanted.get(captured.size() + at);
            Type declared = method.getArgumentTypes()[at];
            Type actual = isPrimitive(target) ? given.get(at) : declared;
            code.loadArg(at);
            convert(code, declared, actual);
            convert(code, actual, target);
        }
        code.visitMethodInsn(opcode(), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (!method.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, constructs ? owner : Type.getReturnType(body.getDesc()), method.getReturnType());
        }
        code.returnValue();
    }

    private int opcode() {
        return switch (body.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
            default -> body.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        };
    }

    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (from.equals(Type.getType(Character.class)) && isPrimitive(to)) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (!from.equals(to)) {
            code.unbox(to); // For an object, a cast.
        }
    }

    static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
