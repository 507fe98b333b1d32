package org.alea.ad.run;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.alea.ad.ir.Buffer;
import org.alea.ad.ir.Location;
import org.alea.ad.ir.Procedure;

/** The memory of one frame. */
public final class Storage {
  private final Set<Location> active;
  private final Map<Buffer, Memory> memories = new HashMap<>();
  private final Memory[] inputs;
  private final Memory[] outputs;

  public Storage(Procedure procedure, Set<Location> active) {
    this.active = active;
    this.inputs = new Memory[procedure.inputs().size()];
    this.outputs = new Memory[procedure.outputs().size()];
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = of(procedure.inputs().get(i));
    }
    for (int i = 0; i < outputs.length; i++) {
      outputs[i] = of(procedure.outputs().get(i));
    }
  }

  public Memory of(Buffer buffer) {
    return memories.computeIfAbsent(buffer, _ -> new Memory(buffer, active.contains(buffer)));
  }

  public Memory input(int position) {
    return inputs[position];
  }

  public Memory output(int position) {
    return outputs[position];
  }
}
