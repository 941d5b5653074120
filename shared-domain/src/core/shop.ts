/** What the publisher says, from its shop folder. Every page carries it beside the catalogue. */
export interface Shopfront {
  brand: Brand;
  company: Company;
  /** In the order in which pages offer them. */
  aircraft: Aircraft[];
  platforms: TrainerPlatform[];
  /** Missing for a kind of product that is not on sale. */
  ranges: { suite?: SuiteRange; trainer?: Range };
  /** The address of each picture that the catalogue names, relative to the shop. */
  pictures: Record<string, string>;
  pages: TextPage[];
}

export interface Brand {
  name: string;
  /** In `/buy-<slug>-suite`. It stays when the name changes. */
  slug: string;
  /** What the shop sells, in a few words. */
  tagline: string;
  /** Stands under the home page's heading. */
  introduction: string;
  /** At the size at which the header shows it. */
  logo: { url: string; width: number; height: number };
  /** Each as `#rrggbb`. */
  colours: { accent: string; onAccent: string; text: string; muted: string };
}

export interface Company {
  name: string;
  address: string[];
}

export interface Aircraft {
  /** As products name it, such as B738. Trainers go by it. */
  code: string;
  /** Suites go by it, such as B737. Links may use either. */
  family: string;
  /** Such as 737-800. */
  name: string;
  /** What is said of this aircraft's products, in place of the range's own words. */
  suite?: Partial<Listing & Pick<SuiteRange, 'support' | 'terms'>>;
  trainer?: Partial<Listing>;
}

export interface TrainerPlatform {
  /** As products name it, such as Windows. */
  name: string;
  /** Its short form in links, such as win. */
  code: string;
  requirements: Record<string, string>;
}

/** The words and pictures of a product page. */
export interface Listing {
  /** One sentence, also for search engines. */
  summary: string;
  /** Paragraphs. */
  description: string[];
  features: { title: string; text: string }[];
  /** They follow the product's own picture. */
  gallery: { picture: string; caption: string }[];
  requirements: Record<string, string>;
  questions: { question: string; answer: string }[];
}

/** All Suites, or all trainers. */
export interface Range extends Listing {
  /** Whom it is for, on the home page. */
  audience: string;
  /** What sets it apart, on the home page. */
  highlights: string[];
  /** By the name of a configuration or a licence type, or the key of an add-on. */
  explanations: Record<string, string>;
}

export interface SuiteRange extends Range {
  /** The code of the aircraft that `/buy-<slug>-suite` starts with. By default, the first. */
  defaultAircraft?: string;
  /** What comes with a licence, and what that means. */
  support: { included: string; explanation: string };
  /** The licence in a sentence or two. */
  terms: string;
}

/** A Markdown page, shown at `/<name>`. */
export interface TextPage {
  name: string;
  title: string;
  /** Only the page that was asked for comes with its body. `GET /api/pages/{name}` has the others. */
  html?: string;
}
