import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes out each record's {@code equals} and {@code hashCode}, with the results that the JVM's own would have. The JVM
 * builds those at their first use, and takes longer over the first few than a turn may last.
 */
final class RecordMethods extends MethodVisitor implements Opcodes {
    private RecordMethods(MethodVisitor next) {
        super(ASM9, next);
    }

    static byte[] writtenOut(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor visitor = new ClassVisitor(ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new RecordMethods(super.visitMethod(access, name, type, signature, thrown));
            }
        };
        new ClassReader(classFile).accept(visitor, 0);
        return writer.toByteArray();
    }

    /** The arguments are the record's class, its fields' names, and then a getter for each field. */
    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle maker, Object... arguments) {
        if (!maker.getOwner().equals("java/lang/runtime/ObjectMethods") || name.equals("toString")) {
            super.visitInvokeDynamicInsn(name, type, maker, arguments);
            return;
        }
        List<Handle> fields =
                Arrays.stream(arguments).skip(2).map(Handle.class::cast).toList();
        if (name.equals("equals")) {
            writeEquals(((Type) arguments[0]).getInternalName(), fields);
        } else {
            writeHashCode(fields);
        }
    }

    /** {@code other instanceof R that && Objects.equals(a, that.a) && ...} */
    private void writeEquals(String record, List<Handle> fields) {
        Label unequal = new Label();
        visitTypeInsn(INSTANCEOF, record);
        visitInsn(SWAP);
        visitInsn(POP);
        visitJumpInsn(IFEQ, unequal);
        for (Handle field : fields) {
            load(0, field);
            load(1, field);
            if (isPrimitive(field)) {
                visitMethodInsn(
                        INVOKESTATIC,
                        wrapperOf(field),
                        "compare",
                        "(" + field.getDesc().repeat(2) + ")I",
                        false);
                visitJumpInsn(IFNE, unequal);
            } else {
                visitMethodInsn(
                        INVOKESTATIC, "java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z", false);
                visitJumpInsn(IFEQ, unequal);
            }
        }
        visitInsn(ICONST_1);
        visitInsn(IRETURN);
        visitLabel(unequal);
        visitFrame(F_SAME, 0, null, 0, null);
        visitInsn(ICONST_0);
    }

    /** {@code 31 * (31 * 0 + hash(a)) + hash(b) ...} */
    private void writeHashCode(List<Handle> fields) {
        visitInsn(POP);
        visitInsn(ICONST_0);
        for (Handle field : fields) {
            visitIntInsn(BIPUSH, 31);
            visitInsn(IMUL);
            load(0, field);
            if (isPrimitive(field)) {
                visitMethodInsn(INVOKESTATIC, wrapperOf(field), "hashCode", "(" + field.getDesc() + ")I", false);
            } else {
                visitMethodInsn(INVOKESTATIC, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I", false);
            }
            visitInsn(IADD);
        }
    }

    private void load(int variable, Handle field) {
        visitVarInsn(ALOAD, variable);
        visitTypeInsn(CHECKCAST, field.getOwner());
        visitFieldInsn(GETFIELD, field.getOwner(), field.getName(), field.getDesc());
    }

    private static boolean isPrimitive(Handle field) {
        return field.getDesc().length() == 1;
    }

    private static String wrapperOf(Handle field) {
        MethodType getter = MethodType.fromMethodDescriptorString("()" + field.getDesc(), null);
        return Type.getInternalName(getter.wrap().returnType());
    }
}
