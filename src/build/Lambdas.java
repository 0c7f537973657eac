import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;

/**
 * Compiles the lambdas of one source file into one class, in which a number tells them apart. The JVM would generate a
 * class for each as it is first met, at a cost of about half a millisecond.
 *
 * <p>The class has the interfaces of all those lambdas, so {@code instanceof} cannot tell them apart.
 */
final class Lambdas implements Opcodes {
    private static final String NUMBER = "number";

    private final String host;
    private final Type self;
    private final List<Lambda> lambdas = new ArrayList<>();

    Lambdas(String host) {
        this.host = host;
        this.self = Type.getObjectType(host + "$L");
    }

    String className() {
        return self.getInternalName();
    }

    boolean isEmpty() {
        return lambdas.isEmpty();
    }

    /** The class with whose nest this one shares its private members. */
    static String hostOf(byte[] classFile) {
        ClassNode outline = new ClassNode();
        new ClassReader(classFile).accept(outline, ClassReader.SKIP_CODE);
        return Objects.requireNonNullElse(outline.nestHostClass, outline.name);
    }

    /** A class of the nest, with calls to the new class in place of its lambdas. The host must come last. */
    byte[] takeFrom(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor visitor = new ClassVisitor(ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String parent, String[] faces) {
                super.visit(V17, access, name, signature, parent, faces); // JLine's format is too old for nests.
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return collecting(super.visitMethod(access, name, type, signature, thrown));
            }

            @Override
            public void visitEnd() {
                if (reader.getClassName().equals(host) && !isEmpty()) {
                    visitNestMember(className());
                }
            }
        };
        reader.accept(visitor, 0);
        return writer.toByteArray();
    }

    private MethodVisitor collecting(MethodVisitor next) {
        return new InstructionAdapter(ASM9, next) {
            @Override
            public void invokedynamic(String name, String type, Handle maker, Object[] arguments) {
                if (!maker.getName().equals("metafactory")) {
                    super.invokedynamic(name, type, maker, arguments);
                    return;
                }
                Lambda lambda = Lambda.of(name, type, arguments);
                iconst(lambdas.size());
                invokestatic(className(), "of", factoryOf(lambda).getDescriptor(), false);
                lambdas.add(lambda);
            }
        };
    }

    private Method factoryOf(Lambda lambda) {
        List<Type> parameters = new ArrayList<>(lambda.captured());
        parameters.replaceAll(type -> Lambda.isPrimitive(type) ? type : Lambda.OBJECT);
        parameters.add(Type.INT_TYPE);
        return new Method("of", self, parameters.toArray(Type[]::new));
    }

    byte[] toClassFile() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] faces = lambdas.stream()
                .map(lambda -> lambda.face().getInternalName())
                .distinct()
                .toArray(String[]::new);
        writer.visit(V17, ACC_FINAL | ACC_SYNTHETIC, className(), null, Lambda.OBJECT.getInternalName(), faces);
        writer.visitNestHost(host);
        writer.visitField(0, NUMBER, "I", null, null);
        int most = lambdas.stream()
                .mapToInt(lambda -> lambda.captured().size())
                .max()
                .orElseThrow();
        for (int at = 0; at < most; at++) {
            writer.visitField(0, Lambda.fieldFor(at), Lambda.OBJECT.getDescriptor(), null, null);
        }
        Method constructor = Method.getMethod("void <init>()");
        GeneratorAdapter code = new GeneratorAdapter(0, constructor, null, null, writer);
        code.loadThis();
        code.invokeConstructor(Lambda.OBJECT, constructor);
        code.returnValue();
        code.endMethod();
        lambdas.stream().map(this::factoryOf).distinct().forEach(factory -> writeFactory(factory, constructor, writer));
        lambdas.stream().map(Lambda::method).distinct().forEach(method -> writeSwitch(method, writer));
        return writer.toByteArray();
    }

    /** {@code of(captured..., number)} */
    private void writeFactory(Method factory, Method constructor, ClassWriter writer) {
        GeneratorAdapter code = new GeneratorAdapter(ACC_STATIC, factory, null, null, writer);
        Type[] parameters = factory.getArgumentTypes();
        code.newInstance(self);
        code.dup();
        code.invokeConstructor(self, constructor);
        for (int at = 0; at < parameters.length; at++) {
            boolean isNumber = at == parameters.length - 1;
            Type field = isNumber ? Type.INT_TYPE : Lambda.OBJECT;
            code.dup();
            code.loadArg(at);
            Lambda.convert(code, parameters[at], field);
            code.putField(self, isNumber ? NUMBER : Lambda.fieldFor(at), field);
        }
        code.returnValue();
        code.endMethod();
    }

    /** {@code if (number == 0) return ...; if (number == 3) return ...; return ...;} */
    private void writeSwitch(Method method, ClassWriter writer) {
        GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, method, null, null, writer);
        int[] numbers = IntStream.range(0, lambdas.size())
                .filter(at -> lambdas.get(at).method().equals(method))
                .toArray();
        for (int at = 0; at < numbers.length; at++) {
            Label next = code.newLabel();
            if (at < numbers.length - 1) {
                code.loadThis();
                code.getField(self, NUMBER, Type.INT_TYPE);
                code.push(numbers[at]);
                code.ifICmp(GeneratorAdapter.NE, next);
            }
            lambdas.get(numbers[at]).writeCall(code, self);
            code.mark(next);
        }
        code.endMethod();
    }
}
