export const brand = { name: 'Aerodeck', slug: 'aerodeck' } as const;
