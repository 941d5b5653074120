import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { imageSize } from 'image-size';
import { describeError } from '../output';
import { listFilesBelow } from './files';
import { toSlug } from './slug';

export interface PictureFile {
  bytes: Buffer;
  type: string;
}

export interface Picture {
  url: string;
  width: number;
  height: number;
}

const mostBytes = 5 * 1024 * 1024;
const extension = /\.(svg|png|jpe?g|webp|avif|gif)$/i;

/** A size comes from the header alone, so `isWhole` looks for a file that was cut short. */
const formats: Record<string, { type: string; isWhole?(bytes: Buffer): boolean }> = {
  svg: { type: 'image/svg+xml', isWhole: (bytes) => /<\/svg\s*>|<svg[^>]*\/>/.test(`${bytes}`) },
  png: { type: 'image/png', isWhole: (bytes) => bytes.includes('IEND') },
  jpg: { type: 'image/jpeg', isWhole: (bytes) => bytes.includes('ffd9', 0, 'hex') },
  webp: { type: 'image/webp', isWhole: (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8 },
  avif: { type: 'image/avif' },
  gif: { type: 'image/gif' },
};

/** The `pictures/` of a folder. Only those that something names are read and served. */
export class Pictures {
  readonly served: Map<string, PictureFile>;
  readonly #dir: string;
  readonly #files: string[];
  /** Several products name each picture. */
  readonly #known = new Map<string, Picture>();

  constructor(shopDir: string, served = new Map<string, PictureFile>()) {
    this.served = served;
    this.#dir = path.join(shopDir, 'pictures');
    this.#files = listFilesBelow(this.#dir).filter((file) => extension.test(file));
  }

  find(name: string, fault: (message: string) => void): Picture | undefined {
    const wanted = comparable(name).replace(/^(\.{0,2}\/)?(pictures\/)?/, '');
    const [file, ...others] = this.#files.filter((one) =>
      [one, one.replace(extension, '')].map(comparable).includes(wanted),
    );
    if (!file) {
      fault(`${this.#dir} has no picture "${name}" (svg, png, jpg, webp, avif or gif).`);
    } else if (others.length > 0) {
      fault(`"${name}" could be ${[file, ...others].join(' or ')}. Keep one, or name it in full.`);
    } else {
      try {
        const picture = this.#known.get(file) ?? this.#read(path.join(this.#dir, file));
        this.#known.set(file, picture);
        return picture;
      } catch (error) {
        fault(`${path.join(this.#dir, file)} cannot be used: ${describeError(error)}.`);
      }
    }
    return undefined;
  }

  #read(file: string): Picture {
    const { size } = statSync(file);
    if (size === 0) throw new Error('it is empty');
    if (size > mostBytes) throw new Error('it is larger than 5 MB');
    const bytes = readFileSync(file);
    const { width, height, type = '', orientation = 1 } = measure(bytes) ?? {};
    const format = formats[type];
    if (!format || !width || !height || format.isWhole?.(bytes) === false) {
      throw new Error('it is damaged, or not a picture with a size');
    }
    if (type === 'svg' && !bytes.includes('http://www.w3.org/2000/svg')) {
      throw new Error('browsers show no SVG file without xmlns="http://www.w3.org/2000/svg"');
    }
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const name = toSlug(path.parse(file).name).slice(0, 60) || 'picture';
    const url = `/_shop/pictures/${name}-${hash}.${type}`;
    this.served.set(url, { bytes, type: format.type });
    // A camera stores an upright photograph on its side.
    return orientation > 4 ? { url, width: height, height: width } : { url, width, height };
  }
}

function measure(bytes: Buffer): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** macOS stores an accent apart from its letter, and Windows writes paths with backslashes. */
function comparable(name: string): string {
  return name.trim().normalize().toLowerCase().replaceAll('\\', '/');
}
