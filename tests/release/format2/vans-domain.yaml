format: 2
name: vans
attributes:
  type: {role: head, say: first}
  rate: {role: money, say: first}
  payload_kg: {role: measure, after: 'carrying {} kg', unit: kg, numeric: true}
  vans_left: {role: measure, say: never}
  phase: {say: never}
  door_pin: {say: never}
availability:
  stock: [vans_left]
  unavailable: {phase: [retired]}
