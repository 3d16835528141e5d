//! The benchmark's inputs, as the words of `gridwalk generate`.

use gridwalk::generate::Generator;
use itertools::iproduct;

pub struct Workload {
    /// The program, a slash, and the rest.
    pub name: String,
    /// The program, then the options.
    pub words: String,
}

impl Workload {
    fn new(name: &str, options: &str) -> Self {
        Self { name: name.into(), words: format!("{} {options}", name.split('/').next().unwrap()) }
    }

    pub fn program(&self) -> &str {
        self.name.split('/').next().unwrap()
    }

    pub fn generate(&self) -> Generator {
        Generator::from_words(&self.words)
    }
}

/// One workload to a line: its name, then its options.
fn table(lines: &str) -> Vec<Workload> {
    let rows = lines.lines().filter_map(|line| line.trim().split_once(' '));
    rows.map(|(name, options)| Workload::new(name, options.trim())).collect()
}

/// Generated stand-ins for the game, city, room and warehouse maps that path finders are tested on.
pub fn maps() -> Vec<Workload> {
    let plans = [
        ("dungeon", "--family dungeon --size 256 --scale 24", 120),
        ("small-dungeon", "--family dungeon --size 80 --scale 12", 1200),
        ("city", "--family terrain --size 256 --scale 10", 120),
        ("rooms", "--family rooms --size 64 --scale 8", 2000),
        ("warehouse", "--family aisles --size 160x63 --scale 4", 800),
        ("maze", "--family maze --size 127", 500),
    ];
    let mut all = Vec::new();
    for (plan, options, cases) in plans {
        let trips = format!("{options} --cases {cases} --anywhere --breaks 0-11");
        all.push(Workload::new(&format!("wall-break/{plan}"), &trips));
        for robots in [8, 60, 500] {
            let floors = format!("{options} --cases {} --robots {robots}", 1 + 4 * cases / robots);
            all.push(Workload::new(&format!("merge-point/{plan}-{robots}"), &floors));
        }
    }
    all
}

pub fn race() -> Vec<Workload> {
    table(
        "obstacle/judge           --cases 1000 --size 125
         obstacle/mixed           --cases 3000 --size 2-125
         obstacle/tiny            --cases 400000 --size 2-8
         obstacle/terrain         --cases 1000 --size 125 --family terrain
         obstacle/maze            --cases 1000 --size 125 --family maze
         obstacle/large           --size 4000
         obstacle/large-terrain   --cases 4 --size 2000 --family terrain --scale 40
         obstacle/large-maze      --cases 4 --size 2001 --family maze
         obstacle/digits-2        --cases 16 --size 500 --max-cost 100
         obstacle/digits-4        --cases 500 --size 80 --max-cost 9999
         obstacle/digits-6        --cases 6 --size 700 --max-cost 1000000
         obstacle/digits-9        --cases 6 --size 700 --max-cost 1000000000
         wall-break/one-break     --cases 16 --size 1000 --density 30 --breaks 1
         wall-break/ten-breaks    --cases 8 --size 1000 --density 36 --breaks 10
         wall-break/many-breaks   --cases 4 --size 1000 --density 50 --breaks 150
         wall-break/anywhere      --cases 60 --size 400x600 --density 35 --breaks 0-10 --anywhere
         wall-break/small         --cases 8000 --size 40 --density 45 --breaks 0-19
         wall-break/maze          --cases 8 --size 1001 --family maze --breaks 1-10
         merge-point/small        --cases 1000 --size 50 --density 20 --robots 2-41
         merge-point/few          --cases 8 --size 1000 --robots 8
         merge-point/hundred      --cases 4 --size 500 --robots 100
         merge-point/crowd        --size 300 --robots 5000
         merge-point/open         --size 400 --density 0 --robots 2000
         merge-point/maze         --cases 2 --size 301 --family maze --holes 10 --robots 1000
         merge-point/leetcode317  --cases 1000 --size 50 --density 10 --robots 2-100 --format leetcode317",
    )
}

pub fn shapes() -> Vec<Workload> {
    let problems = [
        ("obstacle", "", "", 1),
        ("wall-break", "", "--breaks 0-5 --anywhere", 1),
        ("merge-point", "-few", "--robots 2-10", 2),
        ("merge-point", "-many", "--robots 20-100", 4),
    ];
    let families = "random terrain plateaus percolation blocks aisles rooms caves dungeon sealed separated ties maze serpentine spiral slanted";
    let sizes =
        [("small", "--size 20-40 --scale 8", 4000), ("large", "--size 300-1000 --scale 20", 12)];
    let shapes = iproduct!(problems, families.split(' '), sizes).map(|(problem, family, size)| {
        let (program, robots, options, share) = problem;
        let (size, sides, cases) = size;
        let options = format!("--family {family} {sides} --cases {} {options}", cases / share);
        Workload::new(&format!("{program}/{family}-{size}{robots}"), &options)
    });
    let thin = iproduct!(
        ["12x20000", "20000x12", "3x50000", "50000x3"],
        [
            ("wall-break", "--density 15 --breaks 0-100"),
            ("merge-point", "--density 2 --robots 2-40"),
        ]
    );
    let thin = thin.map(|(size, (program, options))| {
        Workload::new(
            &format!("{program}/thin-{size}"),
            &format!("--size {size} --cases 8 {options}"),
        )
    });
    let loops = table(
        "merge-point/maze-with-loops-few --family maze --holes 60 --size 300-1000 --cases 8 --robots 2-10",
    );
    shapes.chain(thin).chain(loops).collect()
}

pub fn ends() -> Vec<Workload> {
    table(
        "obstacle/digits-1  --size 1500
         obstacle/terrain   --size 1500 --family terrain --scale 40
         obstacle/digits-2  --size 1500 --max-cost 99
         obstacle/digits-3  --size 1500 --max-cost 999
         obstacle/digits-4  --size 1500 --max-cost 9999
         obstacle/digits-9  --size 1500 --max-cost 1000000000",
    )
}

pub fn ways() -> Vec<Workload> {
    table(
        "obstacle/3x3          --size 3
         obstacle/judge        --cases 1000 --size 125
         wall-break/one-large  --size 1000 --density 36 --breaks 10
         wall-break/small      --cases 8000 --size 40 --density 45 --breaks 0-19
         merge-point/small     --cases 1000 --size 50 --density 20 --robots 2-41",
    )
}

/// Each case, and the same with ten times the cells.
pub fn scale() -> Vec<Workload> {
    table(
        "obstacle/judge             --size 125 --cases 1000
         obstacle/judge             --size 125 --cases 10000
         obstacle/random            --size 3162
         obstacle/random            --size 10000
         obstacle/maze              --size 2001 --family maze
         obstacle/maze              --size 6325 --family maze
         obstacle/digits-9          --size 1000 --max-cost 1000000000
         obstacle/digits-9          --size 3162 --max-cost 1000000000
         wall-break/ten-breaks      --size 1000 --density 36 --breaks 10
         wall-break/ten-breaks      --size 3162 --density 36 --breaks 10
         wall-break/maze            --size 1001 --family maze --breaks 5
         wall-break/maze            --size 3163 --family maze --breaks 5
         wall-break/too-few-breaks  --size 2x300000 --density 30 --breaks 30000
         wall-break/too-few-breaks  --size 2x3000000 --density 30 --breaks 300000
         merge-point/hundred        --size 1000 --robots 100
         merge-point/hundred        --size 3162 --robots 100
         merge-point/100000-robots  --size 1000 --robots 100000
         merge-point/100000-robots  --size 3162 --robots 100000",
    )
}
