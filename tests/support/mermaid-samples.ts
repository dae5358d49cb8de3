/** One small diagram of each type that can be imported. */
export const SAMPLES = {
  flowchart:
    'flowchart LR\n  A[Order] -->|paid| B{Stock?}\n  subgraph W[Warehouse]\n    B -.-> C[(Shelf)]\n  end\n  style A fill:#f9f',
  state:
    'stateDiagram-v2\n  [*] --> Idle\n  Idle --> Busy: job\n  state Busy {\n    [*] --> Reading\n  }\n  note right of Idle: waits\n  Busy --> [*]',
  sequence:
    'sequenceDiagram\n  autonumber\n  actor U as User\n  U->>+API: ask\n  alt known\n    API->>API: look up\n  else new\n    Note over U,API: slow\n  end\n  API-->>-U: answer',
  class:
    'classDiagram\n  class Shape~T~ {\n    <<interface>>\n    +List~int~ sides\n    +area() float*\n  }\n  Shape <|.. Square\n  Canvas "1" *-- "*" Shape : holds\n  note for Square "flat"',
  er: 'erDiagram\n  CUSTOMER ||--o{ ORDER : places\n  ORDER }|..o| COUPON : uses\n  ORDER {\n    int id PK "serial"\n  }',
  mindmap: 'mindmap\n  root((Trip))\n    Pack\n      Tent\n      Stove\n    b[Book]\n      Train',
};
