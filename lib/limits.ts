/** Every limit on size, count, nesting and rate. Input past one is refused by name. */
export const LIMITS = {
  /** Distance from the origin, in board pixels. */
  coordinate: 1_000_000,
  elementSize: 100_000,
  elementsPerBoard: 100_000,
  pointsPerElement: 20_000,
  textLength: 20_000,
  titleLength: 200,
  briefLength: 20_000,
  noteLength: 10_000,
  notesPerSite: 20_000,
  urlLength: 8_192,
  fontSize: { min: 4, max: 400 },
  listPage: 1_000,
  /** Characters in a page of a list when the caller gives no limit. */
  defaultPageCharacters: 1_500,
  imageBytes: 32 * 2 ** 20,
  imagePixels: 100_000_000,
  /** A larger picture is scaled down to fit. */
  exportSide: 16_384,
  exportPixels: 64_000_000,
  /** Characters in the data URL of a picture handed to an agent. */
  dataUrlLength: 32 * 2 ** 20,
  fileBytes: 256 * 2 ** 20,
  /** A backup is read piece by piece, so it may be larger than any other file. */
  backupBytes: 8 * 2 ** 30,
  /** One MCP message, and one message between the MCP server and the worker. */
  mcpMessageBytes: 64 * 2 ** 20,
  nesting: 32,
  /** A room's longer side and its area. Walks are measured on 16 points to the square metre. */
  floorMetres: { side: 1_000, area: 250_000 },
  /** In one description of a floor, and new tables in one proposal. */
  floorObjects: 10_000,
  seats: 1_000_000,
  diagramNodes: 1_000,
  diagramEdges: 5_000,
  /** Characters in Mermaid text, with whatever surrounds it. */
  mermaidLength: 1_000_000,
  /** Model calls in one reply of the assistant. */
  assistantRounds: 16,
  /** Characters of a page, or of a page tool's result, that go to the model. */
  attachedText: 60_000,
  rulesPerBoard: 500,
  changesPerProposal: 1_000,
  /** Confirms and drafted rules of one agent that wait for the person. */
  parkedPerCaller: 100,
  /** Calls from one page that have no answer yet. */
  callsInFlight: 128,
  /** What one shared origin may do in a row, and how fast that allowance comes back. */
  siteRates: {
    calls: { burst: 20_000, perMinute: 12_000 },
    /** An approved confirm is given back. A proposal or drafted rule counts only if it opens a window. */
    confirms: { burst: 20, perMinute: 6 },
    downloads: { burst: 10, perMinute: 6 },
    boards: { burst: 20, perMinute: 6 },
  },
  /** Characters in one call, as JSON. The browser carries no longer message. */
  callLength: 64 * 2 ** 20,
  /** Pruning keeps at least this many steps and answered requests of a document, and the steps of the last days. */
  kept: { steps: 2_000, answered: 100, days: 7, unusedImageDays: 7 },
  storySteps: { min: 2, max: 12 },
} as const;
