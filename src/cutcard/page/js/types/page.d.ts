// What the page's shell asks of each game. The server's types are generated, in server.d.ts.

/** Takes a seat, and turns the page into that table. A game's parts are handed it by the shell. */
type Sit = (request: import("../table/connection.js").SeatRequest) => Promise<void>;

/** Fills `main`. `argument` is the part of the address after the page's name. */
type Page = (main: HTMLElement, argument: string, sit: Sit) => Promise<void>;

type Leaf = Node | string | number | null | undefined | false;
/** Whatever may be put inside an element. */
type Child = Leaf | Leaf[];

declare namespace Table {
  type State = Extract<Protocol.Reply, { type: "state" }>;
  type GameName = State["game"];
  type View = State["view"];
  type Event = State["events"][number];
  type EventOf<Name> = Extract<State, { game: Name }>["events"][number];
  type Grade = Protocol.Judgement["grade"];
  type Names = (string | null)[];
  type Player = Protocol.Occupant | null;
  type Presence = Omit<Protocol.Presence, "type">;
  type Option = Pick<Core.Option, "action" | "value"> & Partial<Core.Option>;

  /** Make a move. Any that go `along_with` it are made first, and either all are made or none. */
  type Act = (action: string, along_with?: string[]) => void;

  /** A picture on the way from one view to the next, and for how many milliseconds it stays. */
  type Step<V> = [scene: V, pause: number];

  /** One game's part of the table page. */
  interface Front<V = View, E = Event> {
    board?: Element;
    /** Panels of the game's own, under the coach's. */
    aside?: Child;
    felt: HTMLElement;
    controls: HTMLElement;
    /** The pictures that show an event. `goal` is the view after all of its state's events. */
    steps(scene: V, event: E, goal: V): Step<V>[];
    /** `legal` is empty while the seat must wait. */
    draw(scene: V, names: Names, legal: string[]): void;
    prompt(view: V, names: Names): string;
    hasBegun(view: V): boolean;
    /** Whether this picture is part of something long, which "Skip" is offered for. */
    isSkippable(scene: V): boolean;
    /** How a game that has begun is left: the button's words, and what the player is warned of. */
    leaving: { verb: string; warning: string; needsWarning(view: V): boolean };
    /** The level of a bot that the host adds. Without it, the server chooses. */
    botLevel?: string;
    /** What to call another seat, where it matters which one a bot takes. */
    seatName?(seat: number): string;
  }

  /** The table that a front is at. `refresh` has it ask the front for its prompt and draw again. */
  type Place = { id: string; refresh(): void };
}

declare namespace Game {
  type Rules = Record<string, unknown>;

  /** A game's description, from the `game.js` in its folder. Its parts load when first needed. */
  interface Parts<V = Table.View, E = Table.Event> {
    wording: Wording;
    /** Whether the coach can give a chance of winning. */
    hasWinner: boolean;
    /** Said under a review's totals, after the number of rounds. */
    reviewUnit: string;
    reviewNote?: string;
    offer(about: Server.GameAbout): Promise<Offer>;
    front(opening: V, act: Table.Act, table: Table.Place): Promise<Table.Front<V, E>>;
    positions(sample: V): Promise<Positions<V>>;
    /** How a table of real cards is written, and the one house `rule` that is asked for. */
    realCards?: { row: string; example: string; rules(): Promise<Server.Control[]> };
    /** What follows the decisions in the review of that table. */
    moreReview?(table: string): Promise<HTMLElement | null>;
    /** By the last part of their addresses, which no other game may use. */
    analyses: Record<string, Tab<HTMLElement>>;
    drills: Record<string, Tab<Drill>>;
  }

  /** All that the shell knows of a game: the server's description of it, and the page's. */
  type Description = Server.GameAbout & Parts;

  interface Tab<T> {
    title: string;
    load(sit: Sit): Promise<T>;
  }

  /** How actions and their values are written. `phase` is the view's, where there is one. */
  interface Wording {
    name(action: string, phase?: string): string;
    /** The same, with any cards drawn. */
    label(action: string, phase?: string): Leaf;
    digits: number;
    /** The range that bars of values cover at the least. */
    range: [low: number, high: number];
    unit(options: Table.Option[]): string;
  }

  /** A game's place on the home page. */
  interface Offer {
    cards: string[];
    optionsTitle: string;
    options(changed: () => void): HTMLElement[];
    /** The chosen options in a line, given the server's words for the rules. */
    summary(rulesInWords: string): string;
    table(withFriend: boolean): Omit<Protocol.Create, "type" | "game">;
  }

  interface Places {
    felt: HTMLElement;
    controls: HTMLElement;
  }

  /** Views away from the table, as in a review. */
  interface Positions<V = Table.View> {
    draw(view: V, names: Table.Names): Child[];
    /** Draw the view, and wait for one of its legal actions. */
    ask(places: Places, view: V, names: Table.Names): Promise<string>;
  }

  interface Drill {
    /** Lay the question out, and wait for the answer. */
    pose(question: Spec.Question, places: Places): Promise<string>;
    explain(
      question: Spec.Question,
      verdict: Spec.Verdict,
      answer: string,
      felt: HTMLElement,
    ): Child;
    rules?(): Rules;
    /** `changed` puts a new question. */
    settings?(changed: () => void): HTMLElement | Promise<HTMLElement>;
  }
}
