import type { Text } from "../schemas/fields.ts";

/** What `validate` says of triggers. Every value filled in here is an id, which the schema has already checked. */
export const TRIGGER_TEXTS = {
  unknownMarker: (level: string, id: string): Text => ({
    ar: `ليس في \`markers\` الخاصة بـ\`${level}\` علامة معرّفها \`${id}\`.`,
    en: `The level \`${level}\` has no marker \`${id}\`.`,
  }),
  unknownStructure: (level: string, id: string): Text => ({
    ar: `ليس في \`structures\` الخاصة بـ\`${level}\` بناء معرّفه \`${id}\`.`,
    en: `The level \`${level}\` has no structure \`${id}\`.`,
  }),
  unknownRole: (role: string): Text => ({
    ar: `لا أحد هنا دوره \`${role}\`.`,
    en: `Nobody here has the role \`${role}\`.`,
  }),
  reservedRole: (role: string): Text => ({
    ar: `الاسم \`${role}\` محجوز، فلا يصلح دورًا هنا. اختر اسمًا آخر.`,
    en: `The name \`${role}\` is reserved, and cannot be the role here. Choose another.`,
  }),
  flagNeverSet: (flag: string): Text => ({
    ar: `لا مُطلِق في هذا السجل يضبط المؤشّر \`${flag}\`.`,
    en: `No trigger of this record sets the flag \`${flag}\`.`,
  }),
  flagNeverRead: (flag: string): Text => ({
    ar: `لا مُطلِق في هذا السجل يختبر المؤشّر \`${flag}\` في \`if\`، فلا أثر له.`,
    en: `No trigger of this record tests the flag \`${flag}\` in its \`if\`, so it does nothing.`,
  }),
  twoPlaces: {
    ar: "ذُكر المكان مرتين. أبقِ واحدًا من `marker` و`at` و`breaches`.",
    en: "The place is given twice. Keep one of `marker`, `at` and `breaches`.",
  },
  needsPlace: { ar: "يلزم هنا مكان. أضف `marker` أو `at`.", en: "This needs a place. Add `marker` or `at`." },
  needsRadius: {
    ar: "ليس لهذه الدائرة حجم. أضف `radius_m` هنا أو في علامتها.",
    en: "This circle has no size. Add `radius_m`, here or to its marker.",
  },
  noSubject: {
    ar: "`subject` هو المقاتل الذي أطلق المُطلِق، ولا وجود له هنا. سمِّ دورًا، مثل `hero`.",
    en: "`subject` is the fighter who set the trigger off, and there is none here. Name a role, such as `hero`.",
  },
  needsCard: {
    ar: "سمِّ من يأتي: أضف `card`، أو في العهد `role` له احتياط في `roster`.",
    en: "Say who comes: add `card`, or in a bundle a `role` that has reserves in the `roster`.",
  },
  swarm: {
    ar: "يتجاهل المُطلِق سرب البطاقة، ويأتي بعدد `count` منها.",
    en: "A trigger ignores the card's swarm, and brings `count` of it.",
  },
  noBreaches: {
    ar: "ليس للمنطقة سور خارجي فيه ثغرات. استعمل `marker` أو `at`.",
    en: "A region has no outer wall to breach. Use `marker` or `at`.",
  },
  alwaysHolds: {
    ar: "هذا الشرط متحقّق دائمًا. أضف `at_least` أو `at_most`.",
    en: "This condition always holds. Add `at_least` or `at_most`.",
  },
  firesOnce: {
    ar: "هذا المُطلِق يعمل مرة واحدة. أضف `again_after_s`، أو `every_s` للمؤقّت، أو احذف `times`.",
    en: "This trigger fires only once. Add `again_after_s`, or `every_s` to a timer, or remove `times`.",
  },
  noStages: {
    ar: "`stages` لمُطلِقات المناطق وحدها. احذفه.",
    en: "Only a region's triggers have `stages`. Remove it.",
  },
  harmless: {
    ar: "هذا النطاق يُرسم ولا يفعل شيئًا. أضف `speed_factor` أو `hp_share_per_s`.",
    en: "This zone is drawn and does nothing. Add `speed_factor` or `hp_share_per_s`.",
  },
  pilesUp: {
    ar: "هذا النطاق لا ينتهي ومُطلِقه يتكرّر، فتتراكم نسخه. أضف `for_s`.",
    en: "This zone never ends and its trigger repeats, so copies of it pile up. Add `for_s`.",
  },
} as const;
