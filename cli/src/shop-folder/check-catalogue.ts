import { billingInterval, type Product, type SuiteProduct } from '@aerodeck/shared-domain';
import { isSameName } from '@aerodeck/shared-domain/storefront';
import type { CatalogueFile } from './catalogue-schemas';
import { checkAmounts } from './check-amounts';
import type { Report } from './findings';
import { nameField } from './read-json';

/** What would make a page show the wrong thing, or nothing, though each entry is well formed. */
export function checkCatalogue(file: CatalogueFile, fault: Report, warn: Report): void {
  checkLists(file, fault);
  file.products.forEach((product, index) => {
    const inProduct =
      (report: Report): Report =>
      (field, message) =>
        report(nameField(file, ['products', index, field]), message);
    checkProduct(file, product, inProduct(fault));
    checkAmounts(file, product, inProduct(fault));
    if (product.kind === 'suite') checkSuite(file, product, inProduct(fault), inProduct(warn));
  });
}

export function checkRanges(file: CatalogueFile, fault: Report, warn: Report): void {
  const chosen = file.ranges.suite?.defaultAircraft;
  if (chosen && !file.aircraft.some(({ code }) => code === chosen)) {
    fault('ranges.suite.defaultAircraft', `${chosen} is not the code of a listed aircraft.`);
  }
  const names = file.products.flatMap((product) => {
    if (product.kind === 'suite') return product.configuration ?? [];
    return product.kind === 'trainer' ? product.licenceType : product.key;
  });
  for (const kind of ['suite', 'trainer'] as const) {
    if (!file.products.some((product) => product.kind === kind)) continue;
    const range = file.ranges[kind];
    if (!range) fault(`ranges.${kind}`, `It is missing, though a ${kind} is on sale.`);
    for (const name of Object.keys(range?.explanations ?? {})) {
      if (names.includes(name)) continue;
      warn(`ranges.${kind}.explanations`, `"${name}" is no configuration, licence type or add-on.`);
    }
  }
}

function checkLists({ aircraft, platforms }: CatalogueFile, fault: Report): void {
  const lists = {
    aircraft: aircraft.map(({ code, family }) => ({ code, family })),
    platforms: platforms.map(({ code, name }) => ({ code, name })),
  };
  for (const [list, entries] of Object.entries(lists)) {
    const owners = new Map<string, number>();
    entries.forEach((entry, index) => {
      for (const [field, value] of Object.entries<string>(entry)) {
        const owner = owners.get(value.toLowerCase()) ?? index;
        owners.set(value.toLowerCase(), owner);
        if (owner === index) continue;
        fault(`${list}[${index}].${field}`, `${value} already stands for ${list}[${owner}].`);
      }
    });
  }
}

function checkProduct(file: CatalogueFile, product: Product, fault: Report): void {
  const codes = file.aircraft.map(({ code }) => code);
  if (!codes.includes(product.aircraft)) {
    fault(
      'aircraft',
      `${product.aircraft} is not among the codes in "aircraft" (${codes.join(', ')}).`,
    );
  }
  if (product.kind !== 'trainer') return;
  const names = file.platforms.map(({ name }) => name);
  if (!names.includes(product.platform)) {
    fault(
      'platform',
      `${product.platform} is not among the names in "platforms" (${names.join(', ')}).`,
    );
  }
  const first = file.products.find(
    (other) =>
      other.kind === 'trainer' &&
      other.aircraft === product.aircraft &&
      other.platform === product.platform &&
      other.licenceType === product.licenceType &&
      billingInterval(other) === billingInterval(product),
  );
  if (first && first !== product) {
    fault(
      'licenceType',
      `${first.key} has the same aircraft, platform, licence type and interval.`,
    );
  }
}

function checkSuite(file: CatalogueFile, suite: SuiteProduct, fault: Report, warn: Report): void {
  const related = file.products.filter((one) => one !== suite && one.aircraft === suite.aircraft);
  const own = suite.configuration ?? '';
  const twin = related.find(
    (other) =>
      other.kind === 'suite' && (isSameName(own, '') || isSameName(own, other.configuration)),
  );
  if (twin)
    fault(
      'configuration',
      `It needs one that tells it apart from ${twin.key} by a letter or a digit.`,
    );
  if (!related.some(({ kind }) => kind === 'support-extension')) {
    warn(
      'aircraft',
      `${suite.aircraft} has no support extension, so lapsed support cannot resume.`,
    );
  }
}
