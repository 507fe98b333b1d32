package org.alea.stan.lowering;

import java.util.List;
import java.util.Map;
import org.alea.ad.define.Code;
import org.alea.ad.define.Type;
import org.alea.ad.define.Value;
import org.alea.ad.ir.Site;
import org.alea.stan.ast.FunctionDefinition;
import org.alea.stan.ast.Position;
import org.alea.stan.ast.UnsizedType;
import org.alea.stan.types.Types;
import org.alea.stan.values.FunctionResult;
import org.alea.stan.values.Values;
import org.alea.stan.values.Variables;
import org.jspecify.annotations.Nullable;

/** The lowering of one block or of one call of a function: its variables, and what it can lower. */
public final class LoweringContext {
  final Unit unit;
  public final Code code;
  public final Variables variables;
  final Subroutines subroutines;
  public final ExpressionLowering expressions = new ExpressionLowering(this);
  final CallLowering calls = new CallLowering(this);
  public final StatementLowering statements = new StatementLowering(this);

  private final @Nullable LoweringContext caller;
  private final @Nullable FunctionDefinition function;
  private final FunctionResult result;
  private boolean normalized = true;

  /** The top level of a procedure, which sees the data and transformed data as constants. */
  public LoweringContext(Unit unit, Code code, Map<String, Value> constants) {
    this(code, constants, new Subroutines(unit), null, null);
  }

  private LoweringContext(
      Code code,
      Map<String, Value> constants,
      Subroutines subroutines,
      @Nullable LoweringContext caller,
      @Nullable FunctionDefinition function) {
    this.unit = subroutines.unit();
    this.code = code;
    this.variables = new Variables(code, constants);
    this.subroutines = subroutines;
    this.caller = caller;
    this.function = function;
    UnsizedType type = function == null ? null : function.result();
    this.result = new FunctionResult(code, type == null ? Type.Tuple.VOID : Types.toIr(type));
  }

  /** Writes the body of a user's function into some code, and returns its result. */
  Value inline(Code into, FunctionDefinition callee, boolean keepConstants, List<Value> arguments) {
    LoweringContext inner = new LoweringContext(into, Map.of(), subroutines, this, callee);
    inner.normalized = keepConstants;
    for (int i = 0; i < arguments.size(); i++) {
      FunctionDefinition.Parameter parameter = callee.parameters().get(i);
      Value promoted = arguments.get(i).promote(Types.toIr(parameter.type()));
      inner.variables.bind(parameter.name(), Values.settle(into, promoted));
    }
    Site site = into.site();
    Value value = inner.result.of(() -> inner.statements.sequence(unit.body(callee)));
    into.setSite(site);
    return value;
  }

  /** The top level of a subroutine, which is inside no call. */
  LoweringContext apart(Code other) {
    return new LoweringContext(other, Map.of(), subroutines, null, null);
  }

  /** How many inlined calls of the function this code is inside. */
  int depthIn(FunctionDefinition other) {
    int own = function != null && function.position().equals(other.position()) ? 1 : 0;
    return caller == null ? own : own + caller.depthIn(other);
  }

  FunctionResult result() {
    return result;
  }

  /** Whether {@code _lupdf} and {@code ~} keep their constants here. */
  boolean isNormalized() {
    return normalized;
  }

  /** From here on {@code ~} and {@code _lupdf} drop constants, as in the model block. */
  public void dropConstants() {
    normalized = false;
  }

  /** Makes the code that follows report this place. */
  public void locate(Position position) {
    code.setSite(new Site(position.file(), position.line()));
  }
}
