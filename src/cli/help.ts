import type { Text } from "../data/schemas/fields.ts";

export const HELP = {
  program: {
    ar: "حرب القلاع: محاكي المعارك وأدوات المصمّم.",
    en: "Castle War: the battle simulator and the designer's tools.",
  },
  exits: {
    ar: "رمز الخروج: 0 عند النجاح، و1 إذا فشل اختبار، و2 إذا كانت المدخلات خاطئة.",
    en: "Exit code: 0 for success, 1 for a failed test, 2 for bad input.",
  },
  help: { ar: "اعرض المساعدة", en: "show help" },
  version: { ar: "اعرض رقم الإصدار", en: "show the version" },
  lang: {
    ar: "لغة الرسائل والتقارير؛ الافتراضي لغة الطرفية",
    en: "of messages and reports; by default the terminal's",
  },
  file: {
    ar: "سيناريو JSON أو YAML، أو حزمة تشغيل، أو - للإدخال القياسي",
    en: "a JSON or YAML scenario, a Run Package, or - for stdin",
  },
  method: { ar: "hits يحسب أي معركة ضربةً ضربة", en: "hits solves any battle hit by hit" },

  simulate: { ar: "احسب المعارك واطبع سطر JSON لكل ملف", en: "solve battles, and print a line of JSON for each file" },
  summary: { ar: "النتيجة وحدها، بلا نوافذ ولا سجل", en: "only the result, without windows and log" },
  format: { ar: "json (الافتراضي) أو text لتقرير مقروء", en: "json (the default), or text for a readable report" },
  out: {
    ar: "اكتب أيضًا ملفات JSON وCSV وحزمة التشغيل في هذا المجلد",
    en: "also write the JSON and CSV files and the Run Package into this folder",
  },

  validate: { ar: "افحص الملفات واذكر كل مشكلاتها", en: "check files, and list every problem" },
  paths: {
    ar: "سيناريوهات أو بطاقات أو حزم أو مجلدات؛ وبدونها محتوى اللعبة كله",
    en: "scenarios, cards, packs or folders; without any, the game's whole content",
  },

  upgrade: {
    ar: "أعد كتابة مجلد بيانات من إصدار أقدم لهذا الإصدار، مع إبقاء تعليقاته",
    en: "rewrite a data folder of an earlier version for this one, keeping its comments",
  },
  dataFolder: {
    ar: "المجلد الذي يحوي content/؛ الافتراضي CASTLE_WAR_DATA أو src/data",
    en: "the folder that holds content/; by default CASTLE_WAR_DATA, or src/data",
  },

  test: { ar: "شغّل الاختبارات المرجعية", en: "run reference tests" },
  pack: {
    ar: "ملف اختبارات أو مجلدها؛ وبدونه الحزمة المدمجة",
    en: "a file or folder of tests; without it, the built-in pack",
  },
  testFormat: { ar: "الافتراضي text", en: "text by default" },

  sweep: {
    ar: "احسب المعركة على مدى رقم أو رقمين واطبع CSV",
    en: "solve a battle over a range of one or two numbers, and print CSV",
  },
  vary: { ar: "الرقم ومداه؛ مرة أو مرتين", en: "a number and its range; once or twice" },
  pathHelp: {
    ar: "يسمّي PATH رقمًا في السيناريو، ويُشار إلى البطاقة بمعرّفها:",
    en: "PATH names a number in the scenario. A card goes by its id:",
  },
  solve: { ar: "جد القيمة التي تنقلب عندها المعركة إلى نصر", en: "find the value at which a battle turns into a win" },
  for: { ar: "الرقم المطلوب", en: "the number to find" },
  from: { ar: "أدنى قيمة تُجرَّب", en: "the lowest value to try" },
  to: { ar: "أعلى قيمة تُجرَّب", en: "the highest value to try" },

  hits: { ar: "مرّر ضربات عبر سقف الضرر واطبع سجلّها", en: "pass hits through a damage cap, and print the ledger" },
  variant: { ar: "اطبع العهد الذي تختاره حالة العالم", en: "print the bundle that a world state resolves to" },
  liberated: { ar: "المنطقة محرَّرة", en: "the region is liberated" },

  story: {
    ar: "دع اللاعب الآلي يخوض حكاية المغامرة كلّها ببطل جديد، واطبع الزمن والمستوى عند كل مهمة",
    en: "let the bot play the adventure's whole story with a new hero, and print the time and level at each quest",
  },
  balance: {
    ar: "دع اللاعب الآلي يخوض كل مواجهة في كل عهد، واطبع النتائج",
    en: "let the bot play every encounter in every bundle, and print the results",
  },
  difficulty: { ar: "الصعوبة؛ وبدونها التي تبدأ بها اللعبة", en: "by default the one that the game starts with" },
  encounter: { ar: "هذه المواجهة وحدها", en: "only this encounter" },
  bundle: { ar: "هذا العهد وحده", en: "only this bundle" },
  seed: { ar: "البذرة؛ الافتراضي 1", en: "1 by default" },
  skills: { ar: "المهارات المجهَّزة؛ وبدونها مهارات البطل الجاهز", en: "the equipped skills; by default the preset's" },

  replay: {
    ar: "أعد تشغيل أوامر تسجيل وتحقّق من بصماته",
    en: "run a replay's commands again, and verify its hashes",
  },
  replayFile: { ar: "تسجيل صدّرته اللعبة، أو - للإدخال القياسي", en: "a replay that the game exported, or - for stdin" },

  play: { ar: "استضف اللعبة لتُلعب في المتصفح", en: "serve the game, to play in a browser" },
  port: { ar: "المنفذ؛ وبدونه أول منفذ شاغر بدءًا من 8642", en: "by default the first free one from 8642" },
  lan: { ar: "أتِحها للشبكة المحلية أيضًا واطبع رمز QR", en: "also serve the local network, and print a QR code" },
  cert: { ar: "استضفها عبر HTTPS بهذه الشهادة (PEM)", en: "serve HTTPS with this PEM certificate" },
  key: { ar: "المفتاح الخاص للشهادة", en: "the certificate's private key" },

  realm: {
    ar: "شغّل مملكة: اللعبة بحسابات ولعب جماعي وديوان للإدارة",
    en: "run a realm: the game with accounts, shared play and an admin page",
  },
  realmPort: { ar: "المنفذ؛ الافتراضي 8700", en: "8700 by default" },
  host: {
    ar: "عنوان الاستماع؛ الافتراضي 127.0.0.1، و0.0.0.0 لكل الشبكات",
    en: "where to listen: 127.0.0.1 by default, 0.0.0.0 for every network",
  },
  data: { ar: "مجلّد قاعدة البيانات؛ الافتراضي realm-data", en: "the database's folder; realm-data by default" },
  realmName: { ar: "اسم المملكة كما يراه اللاعبون", en: "what players see the realm called" },
  timeZone: {
    ar: "المنطقة الزمنية للأيام والأحداث؛ الافتراضي منطقة الجهاز",
    en: "of days and events; by default this computer's",
  },
  proxies: {
    ar: "عدد الخوادم الوكيلة الموثوقة التي تكتب X-Forwarded-For؛ الافتراضي 0",
    en: "how many trusted proxies add to X-Forwarded-For; 0 by default",
  },
  crowd: {
    ar: "يضاعف حدود العنوان الواحد، للاعبين يتشاركون عنوانًا",
    en: "multiplies the limits on one address, for players who share it",
  },
  publicAddress: {
    ar: "عنوان هذه العملية بعينها حين تتعدّد العمليات",
    en: "where players reach this very process, when there are several",
  },
  logLevel: { ar: "أدنى ما يُسجَّل؛ الافتراضي info", en: "the least that is logged; info by default" },
  realmEnvironment: {
    ar: "يضع DATABASE_URL البيانات في PostgreSQL، ومعه يجمع REDIS_URL عدّة عمليات في مملكة واحدة.",
    en: "DATABASE_URL puts the data in PostgreSQL. With it, REDIS_URL joins several processes into one realm.",
  },
  admin: {
    ar: "أنشئ مديرًا أو رقِّ حسابًا، بكلمة مرور تُسأل عنها أو تأتي من الإدخال القياسي",
    en: "make an admin, new or not, with a password from a prompt or stdin",
  },
  password: { ar: "ضع لحساب كلمة مرور جديدة دون تغيير دوره", en: "give an account a new password, and keep its role" },
  accountName: { ar: "اسم الحساب", en: "the account's name" },
  backup: { ar: "احفظ المملكة كلها في ملف، ولو كانت تعمل", en: "save the whole realm in a file, also while it runs" },
  restore: { ar: "املأ مملكة فارغة من نسخة احتياطية", en: "fill an empty realm from a backup" },
  backupFile: { ar: "ملف النسخة الاحتياطية", en: "the backup's file" },
} satisfies Record<string, Text>;

export const PATH_EXAMPLES = [
  "hunter.stats.regen_hps",
  "hunter.abilities[0].cooldown_s",
  "sides.enemy[0].count",
  "config.K",
];

/** Commander's own words. */
export const ARABIC_TITLES: Readonly<Record<string, string>> = {
  "Usage:": "الاستعمال:",
  "Arguments:": "المدخلات:",
  "Options:": "الخيارات:",
  "Global Options:": "خيارات عامة:",
  "Commands:": "الأوامر:",
};

export const ARABIC_USAGE_ERRORS: Readonly<Record<string, string>> = {
  "commander.unknownCommand": "أمر غير معروف",
  "commander.unknownOption": "خيار غير معروف",
  "commander.missingArgument": "ينقص مُدخَل مطلوب",
  "commander.optionMissingArgument": "تنقص قيمة الخيار",
  "commander.missingMandatoryOptionValue": "ينقص خيار مطلوب",
  "commander.excessArguments": "مدخلات أكثر مما يقبله الأمر",
};
