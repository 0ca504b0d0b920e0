//! What a cell is to a mob that looks for a path.

/// In the order of `data/life/path-costs.tsv`, which breaks ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathType {
    Blocked,
    /// Nothing in it, and no floor.
    Open,
    Walkable,
    WalkableDoor,
    Trapdoor,
    PowderSnow,
    OnPowderSnow,
    Fence,
    Lava,
    Water,
    WaterBorder,
    Rail,
    ClosedRail,
    DangerFire,
    DamageFire,
    DangerOther,
    DamageOther,
    DoorOpen,
    DoorWoodClosed,
    DoorIronClosed,
    Leaves,
    StickyHoney,
    Cocoa,
    DamageCautious,
    OnTrapdoor,
}

impl PathType {
    pub const ALL: [(&str, Self); 25] = [
        ("blocked", Self::Blocked),
        ("open", Self::Open),
        ("walkable", Self::Walkable),
        ("walkable_door", Self::WalkableDoor),
        ("trapdoor", Self::Trapdoor),
        ("powder_snow", Self::PowderSnow),
        ("on_powder_snow", Self::OnPowderSnow),
        ("fence", Self::Fence),
        ("lava", Self::Lava),
        ("water", Self::Water),
        ("water_border", Self::WaterBorder),
        ("rail", Self::Rail),
        ("closed_rail", Self::ClosedRail),
        ("danger_fire", Self::DangerFire),
        ("damage_fire", Self::DamageFire),
        ("danger_other", Self::DangerOther),
        ("damage_other", Self::DamageOther),
        ("door_open", Self::DoorOpen),
        ("door_wood_closed", Self::DoorWoodClosed),
        ("door_iron_closed", Self::DoorIronClosed),
        ("leaves", Self::Leaves),
        ("sticky_honey", Self::StickyHoney),
        ("cocoa", Self::Cocoa),
        ("damage_cautious", Self::DamageCautious),
        ("on_trapdoor", Self::OnTrapdoor),
    ];

    #[inline]
    pub fn bit(self) -> u32 {
        1 << self as u32
    }

    pub fn named(name: &str) -> Self {
        let found = Self::ALL.iter().find(|(own, _)| *own == name);
        found.expect("a type of path in a built-in table").1
    }

    /// The type of a cell, from those of the blocks around it. `block` takes an offset.
    pub fn of_cell(block: impl Fn(i32, i32, i32) -> Self) -> Self {
        let own = block(0, 0, 0);
        if own != Self::Open {
            return own;
        }
        match block(0, -1, 0) {
            Self::Open | Self::Water | Self::Lava => Self::Open,
            // Open or shut. This is why mobs walk into holes that are ringed with trapdoors.
            Self::Trapdoor => Self::OnTrapdoor,
            Self::PowderSnow => Self::OnPowderSnow,
            below @ (Self::DamageFire
            | Self::DamageOther
            | Self::DamageCautious
            | Self::StickyHoney) => below,
            _ => itertools::iproduct!(-1..=1, -1..=1, -1..=1)
                .filter(|&(x, _, z)| (x, z) != (0, 0))
                .find_map(|(x, y, z)| block(x, y, z).seen_from_beside())
                .unwrap_or(Self::Walkable),
        }
    }

    fn seen_from_beside(self) -> Option<Self> {
        match self {
            Self::DamageOther => Some(Self::DangerOther),
            Self::DamageFire | Self::Lava => Some(Self::DangerFire),
            Self::Water => Some(Self::WaterBorder),
            Self::DamageCautious => Some(Self::DamageCautious),
            _ => None,
        }
    }
}
