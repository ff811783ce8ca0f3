- id: word_to_the_harbour
  name:
    ar: البشارة
    en: Good News
  summary:
    ar: احمل خبر الواحة إلى القائد زيد.
    en: Carry the news of the oasis to Captain Zayd.
  level: 11
  after: [scorpion_queen]
  giver: caravaneer
  taker: captain
  offer:
    - ar: اسبق القافلة إلى المرسى وبشّر القائد. وعرّج على هند، فسلاحك يشكو.
      en: "Get to the harbour before the caravan, and tell the captain. Call on Hind too: your weapon is complaining."
  thanks:
    - ar: واحدة من ثلاث! بقي المقلع والحصن.
      en: One of three! That leaves the quarry and the keep.
  rewards:
    exp: 320
    gold: 810
    mana_stones: 150

- id: the_reprisal
  name:
    ar: الثأر
    en: The Reprisal
  summary:
    ar: احمِ راية المرسى من غارة السجّانين.
    en: Guard the harbour’s banner from the jailers’ raid.
  level: 11
  after: [word_to_the_harbour]
  giver: captain
  offer:
    - ar: مهلًا… غبار من الشرق! بلغهم خبر الواحة قبلنا. إلى الراية!
      en: Wait… dust in the east! They heard of the oasis before we did. To the banner!
  thanks:
    - ar: سياط وقيود… هؤلاء من المقلع. جاؤوا يطلبون أسرى جددًا.
      en: Whips and chains… These are from the quarry. They came for more captives.
  goals:
    - { kind: survive, set_piece: harbour_raid }
  rewards:
    exp: 280
    gold: 810
    items:
      - { item: palm_axe }

- id: into_the_quarry
  name:
    ar: إلى المقلع
    en: Into the Quarry
  summary:
    ar: استطلع الرافعة القديمة، ثم قابل المعلّم صخرًا.
    en: Scout the old crane, then meet Master Sakhr.
  level: 12
  after: [the_reprisal]
  giver: captain
  taker: foreman
  offer:
    - ar: يسخّرون أهلنا في المقلع الأحمر. اعرف عددهم عند الرافعة، ثم ابحث عن شيخ الحجّارين.
      en: They work our people in the Red Quarry. Count them at the crane, then find the master of the masons.
  thanks:
    - ar: من المرسى؟ ظننّا أنه لم يبقَ أحد. البس هذه، فالحجارة هنا تسقط بلا استئذان.
      en: "From the harbour? We thought no one was left. Wear this: stones here fall without asking."
  goals:
    - { kind: reach, place: old_crane }
  rewards:
    exp: 1000
    gold: 870
    items:
      - { item: iron_helm }

- id: jailers
  name:
    ar: السجّانون
    en: The Jailers
  summary:
    ar: اكسر شوكة السجّانين والنفّاطين.
    en: Break the jailers and the fire throwers.
  level: 13
  after: [into_the_quarry]
  giver: foreman
  offer:
    - ar: السجّان سوطه طويل، والنفّاط يرمي النار من خلفه. ابدأ بالنفّاط.
      en: The jailer’s whip is long, and the fire thrower lobs from behind him. Start with the fire thrower.
  thanks:
    - ar: لأول مرّة ننام بلا قيود.
      en: Tonight we sleep without chains.
  goals:
    - { kind: kill, card: jailer, count: 8 }
    - { kind: kill, card: fire_thrower, count: 6 }
  rewards:
    exp: 780
    gold: 930
    items:
      - { item: large_potion, count: 2 }

- id: the_overseer
  name:
    ar: ناظر المقلع
    en: The Overseer
  summary:
    ar: انتزع مفاتيح القيود من الناظر وسجّانيه.
    en: Take the keys of the chains from the overseer and his jailers.
  level: 14
  after: [jailers]
  giver: foreman
  offer:
    - ar: بقي ثلاثة منّا في الحفرة السفلى. مفاتيح قيودهم مع السجّانين، والناظر لا يفارقهم.
      en: Three of us are still in the lower pit. The jailers carry the keys to their chains, and the overseer is never far.
  thanks:
    - ar: صدئت المفاتيح، لكنها تدور.
      en: The keys are rusty, but they turn.
  goals:
    - { kind: kill, card: overseer, count: 1 }
    - { kind: collect, item: chain_key, count: 4 }
  rewards:
    exp: 390
    gold: 990
    mana_stones: 150

- id: the_captives
  name:
    ar: الخروج من الحفرة
    en: Out of the Pit
  summary:
    ar: أخرِج الأسرى من قاع المقلع إلى المخيّم.
    en: Lead the captives from the quarry’s floor to the camp.
  level: 14
  after: [the_overseer]
  giver: foreman
  offer:
    - ar: أنهكهم الجوع، فامشِ على مهلهم. وفيهم أخي.
      en: Hunger has worn them down, so go at their pace. One of them is my brother.
  thanks:
    - ar: عادوا… أمهلني لحظة، دخل الغبار عيني.
      en: They are back… Give me a moment. There is dust in my eye.
  goals:
    - { kind: survive, set_piece: captives }
  rewards:
    exp: 390
    gold: 990
    items:
      - { item: pearl_of_life }

- id: tools_of_the_trade
  name:
    ar: عدّة الحجّارين
    en: Tools of the Trade
  summary:
    ar: اجمع المعاول المتناثرة في المقلع.
    en: Gather the pickaxes scattered over the quarry.
  level: 15
  after: [the_captives]
  giver: foreman
  offer:
    - ar: حجّار بلا معول كفارس بلا فرس. اجمع عدّتنا، نحفرْ للأسرى مخرجًا.
      en: A mason with no pick is a rider with no horse. Gather our tools, and we will dig the captives a way out.
  thanks:
    - ar: وهذه مطرقتي لك. بطيئة، لكن ما تقع عليه لا يقوم.
      en: And this is my hammer, for you. It is slow, but what it lands on stays down.
  goals:
    - { kind: collect, item: pickaxe, count: 5 }
  rewards:
    exp: 430
    gold: 1100
    items:
      - { item: quarry_hammer }

- id: the_rockfall
  name:
    ar: الانهيار
    en: The Rockfall
  summary:
    ar: أسقِط الدعامة، واسبق الصخور إلى آخر الشِّعب.
    en: Knock out the prop, and beat the rocks to the end of the gully.
  level: 16
  after: [tools_of_the_trade]
  giver: foreman
  offer:
    - ar: دعامة واحدة تمسك الجبل فوق طريق مددهم. من يسقطها عليه أن يركض أسرع من الصخر.
      en: One prop holds the hill above their supply road. Whoever knocks it out must run faster than rock.
  thanks:
    - ar: حيّ! خسرتُ الرهان، وما أسعدني بخسارته.
      en: Alive! I lost my bet, and was never happier.
  goals:
    - { kind: survive, set_piece: gully_run }
  rewards:
    exp: 1400
    gold: 1100
    items:
      - { item: mason_mail }

- id: rune_stones
  name:
    ar: حجارة النقوش
    en: The Rune Stones
  summary:
    ar: انتزع حجارة النقوش من المسوخ الحجرية.
    en: Prise the rune stones from the golems.
  level: 17
  after: [the_rockfall]
  giver: foreman
  offer:
    - ar: بوابة المارد مختومة، وأختامها في صدور مسوخه. ضرباتها ثقيلة، لكنك تراها قبل أن تقع.
      en: The marid’s gate is sealed, and its seals are in his golems’ chests. They hit hard, but you can see it coming.
  thanks:
    - ar: اكتملت الأختام. أتحسّ بالأرض ترتجف؟ لقد عرف.
      en: That is all the seals. Feel the ground shake? He knows.
  goals:
    - { kind: collect, item: rune_stone, count: 4 }
    - { kind: kill, card: rock_beetle, count: 5 }
  rewards:
    exp: 1100
    gold: 1200
    items:
      - { item: damascus_blade }

- id: red_ore
  name:
    ar: الخام الأحمر
    en: Red Ore
  summary:
    ar: احمل إلى هند الخام الأحمر وقشور الخنافس.
    en: Bring Hind red ore and beetle shells.
  level: 18
  after: [rune_stones]
  giver: foreman
  taker: smith
  offer:
    - ar: حديدك سينثني على جلد المارد. في المسوخ خام أحمر لا يُحسن طَرقه غير هند.
      en: Your iron will bend on the marid’s hide. There is red ore in the golems, and only Hind can work it.
  thanks:
    - ar: ما أجمله! خذ هذا الحذاء الحديدي، وإن بقي معك شيء من الخام فدعني أقوِّ به سلاحك.
      en: What a beauty! Take these greaves, and if you have any left, let me work it into your weapon.
  goals:
    - { kind: collect, item: red_ore, count: 3 }
    - { kind: collect, item: chitin, count: 3 }
  rewards:
    exp: 2300
    gold: 1200
    items:
      - { item: iron_greaves }

- id: the_marid
  name:
    ar: مارد المقلع
    en: The Quarry Marid
  summary:
    ar: اعبر بوابة النقوش، واهزم المارد.
    en: Pass the rune gate, and defeat the marid.
  level: 19
  after: [red_ore]
  giver: foreman
  offer:
    - ar: حفرنا عميقًا فأيقظناه، ثم قيّده ملك الرماد بنقوشه. أعده إلى نومه.
      en: We dug too deep and woke him, and the Ash King bound him with runes. Put him back to sleep.
  thanks:
    - ar: هدأ الجبل. هيّا يا رجال، ارفعوا الأنقاض!
      en: The hill is still. Come on, all of you, clear the rubble!
  goals:
    - { kind: boss, region: quarry }
  rewards:
    exp: 980
    gold: 1300
    jewels: 80
    items:
      - { item: marid_ring }
  changes:
    - { region: quarry, stage: intact }

- id: clear_the_quarry
  name:
    ar: آخر الفلول
    en: The Last of Them
  summary:
    ar: طهّر المقلع من الخنافس وبقايا السجّانين.
    en: Clear the quarry of beetles and the last jailers.
  level: 20
  after: [the_marid]
  giver: foreman
  offer:
    - ar: بقيت خنافس الصخر تسدّ درب الشمال. وجهها حجر، فأتِها من خلفها.
      en: Rock beetles still block the north road. Their faces are stone, so come at them from behind.
  thanks:
    - ar: المقلع حرّ، ودرب الحصن مفتوح.
      en: The quarry is free, and the road to the keep is open.
  goals:
    - { kind: kill, card: rock_beetle, count: 8 }
    - { kind: kill, card: jailer, count: 6 }
  rewards:
    exp: 4700
    gold: 1400
    items:
      - { item: large_potion, count: 3 }
  changes:
    - { region: quarry, stage: liberated }
