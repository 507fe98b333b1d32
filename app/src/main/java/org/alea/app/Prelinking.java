package org.alea.app;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessFlag;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A step of the build. The JVM generates code for each switch on types, and for each record's
 * equals and hashCode, when it first runs. No cache keeps that, and it would be a tenth of a small
 * fit's time. This writes the same code into the JARs.
 */
final class Prelinking {
  private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");

  private Prelinking() {}

  /** Rewrites JARs in place. Their classes must be on this JVM's path too. */
  static void main(String[] jars) throws IOException {
    for (String jar : jars) {
      try (FileSystem inside = FileSystems.newFileSystem(Path.of(jar));
          Stream<Path> files = Files.walk(inside.getPath("org"))) {
        for (Path file : files.filter(it -> it.toString().endsWith(".class")).toList()) {
          Files.write(file, rewritten(Files.readAllBytes(file)));
        }
      }
    }
  }

  static byte[] rewritten(byte[] bytes) {
    ClassModel type = ClassFile.of().parse(bytes);
    List<InvokeDynamicInstruction> sites = new ArrayList<>();
    ClassTransform calls =
        ClassTransform.transformingMethodBodies(
            (code, element) -> {
              if (element instanceof InvokeDynamicInstruction site && isKnown(site)) {
                code.invokestatic(
                    type.thisClass().asSymbol(),
                    "linked$" + sites.size(),
                    site.typeSymbol(),
                    type.flags().has(AccessFlag.INTERFACE));
                sites.add(site);
              } else {
                code.with(element);
              }
            });
    byte[] result =
        ClassFile.of()
            .transformClass(
                type, calls.andThen(ClassTransform.endHandler(builder -> write(builder, sites))));
    return sites.isEmpty() ? bytes : result;
  }

  private static boolean isKnown(InvokeDynamicInstruction site) {
    return switch (site.bootstrapMethod().owner().displayName() + "." + site.name()) {
      case "SwitchBootstraps.typeSwitch" ->
          site.bootstrapArgs().stream()
              .allMatch(it -> it instanceof ClassDesc label && !label.isPrimitive());
      case "ObjectMethods.equals", "ObjectMethods.hashCode" -> true;
      default -> false;
    };
  }

  private static void write(ClassBuilder builder, List<InvokeDynamicInstruction> sites) {
    for (int i = 0; i < sites.size(); i++) {
      InvokeDynamicInstruction site = sites.get(i);
      List<ConstantDesc> arguments = site.bootstrapArgs();
      builder.withMethodBody(
          "linked$" + i,
          site.typeSymbol(),
          ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
          code -> {
            switch (site.name().stringValue()) {
              case "equals" ->
                  writeEquals(code, (ClassDesc) arguments.getFirst(), fields(arguments));
              case "hashCode" -> writeHashCode(code, fields(arguments));
              default -> writeSwitch(code, arguments);
            }
          });
    }
  }

  private static List<DirectMethodHandleDesc> fields(List<ConstantDesc> arguments) {
    return arguments.stream().skip(2).map(DirectMethodHandleDesc.class::cast).toList();
  }

  /** The first label that matches, from the one that the second argument gives; -1 for null. */
  private static void writeSwitch(CodeBuilder code, List<ConstantDesc> labels) {
    Label present = code.newLabel();
    code.aload(0).ifnonnull(present).loadConstant(-1).ireturn().labelBinding(present);
    for (int i = 0; i < labels.size(); i++) {
      Label next = code.newLabel();
      code.aload(0).instanceOf((ClassDesc) labels.get(i)).ifeq(next);
      code.iload(1).loadConstant(i).if_icmpgt(next);
      code.loadConstant(i).ireturn().labelBinding(next);
    }
    code.loadConstant(labels.size()).ireturn();
  }

  private static void writeEquals(
      CodeBuilder code, ClassDesc type, List<DirectMethodHandleDesc> fields) {
    Label differs = code.newLabel();
    Label same = code.newLabel();
    code.aload(0).aload(1).if_acmpeq(same).aload(1).instanceOf(type).ifeq(differs);
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc own = field.invocationType().returnType();
      code.aload(0).getfield(type, field.methodName(), own);
      code.aload(1).checkcast(type).getfield(type, field.methodName(), own);
      if (own.isPrimitive()) {
        code.invokestatic(boxed(own), "compare", MethodTypeDesc.of(CD_int, own, own)).ifne(differs);
      } else {
        code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object))
            .ifeq(differs);
      }
    }
    code.labelBinding(same)
        .loadConstant(1)
        .ireturn()
        .labelBinding(differs)
        .loadConstant(0)
        .ireturn();
  }

  private static void writeHashCode(CodeBuilder code, List<DirectMethodHandleDesc> fields) {
    code.loadConstant(0);
    for (DirectMethodHandleDesc field : fields) {
      ClassDesc own = field.invocationType().returnType();
      code.loadConstant(31).imul().aload(0).getfield(field.owner(), field.methodName(), own);
      code.invokestatic(
              own.isPrimitive() ? boxed(own) : OBJECTS,
              "hashCode",
              MethodTypeDesc.of(CD_int, own.isPrimitive() ? own : CD_Object))
          .iadd();
    }
    code.ireturn();
  }

  private static ClassDesc boxed(ClassDesc primitive) {
    return ClassDesc.of(
        MethodType.methodType(Class.forPrimitiveName(primitive.displayName()))
            .wrap()
            .returnType()
            .getName());
  }
}
