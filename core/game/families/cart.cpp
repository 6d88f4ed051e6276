// The plain, chest and furnace carts. Nobody rides them.
#include "core/game/families/cart.h"

#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/entities/movement.h"
#include "core/game/families/families.h"
#include "core/game/families/track.h"
#include "core/game/words/conditions.h"

#include <numbers>

namespace tickscope::families::cart {
namespace {

constexpr Reason fallingOut{"if it is below y -64: spill, and die",
                            "{entity} has fallen more than 64 blocks below the world, so in {version} it dies.",
                            StepKind::KillEntity};
constexpr Reason followingRail{"on a rail: turn its motion along it"};
constexpr Reason rolling{
    "slow down; a slope or a furnace drives it",
    "{entity} loses a little speed, and gains what a slope or its furnace gives. Its motion is now {motion}.",
    StepKind::ShoveEntity};
constexpr Reason boosting{
    "on a powered rail that is on: speed up",
    "{entity} loses a little speed, and the powered rail gives it a push. Its motion is now {motion}.",
    StepKind::ShoveEntity};
constexpr Reason bumping{"bump the carts beside it", "Two carts bump, so the motion of {entity} becomes {motion}.",
                         StepKind::ShoveEntity};
constexpr Reason usingFuel{"a furnace cart burns fuel"};

constexpr double topSpeed = 0.4;

CartData& dataOf(Entity& cart) {
    return *std::get_if<CartData>(&cart.data);
}

double speedOf(const Entity& cart) {
    return std::sqrt(cart.motion.flatLengthSquared());
}

/// For the rules that slow it on rails, which also take its fall away.
void slow(Entity& cart, double factor) {
    cart.motion = cart.motion * Vec3{factor, 0, factor};
}

Vec3 capped(const Vec3& motion) {
    return {std::clamp(motion.x, -topSpeed, topSpeed), motion.y, std::clamp(motion.z, -topSpeed, topSpeed)};
}

void spillAndDie(Game& game, const EntityEdit& cart) {
    for (ItemStack& stack : dataOf(*cart).items) {
        if (stack.count > 0) {
            spillStack(game, stack, [&](float offset) { return cart->pos + Vec3::all(offset); });
            stack.count = 0;
        }
    }
    killEntity(game, cart);
}

/// A shape of rail, as a line from the middle of one side of its cell to the middle of another.
struct Line {
    /// From the cell's corner.
    Vec3 start;
    /// To its end, but twice as high.
    Vec3 way;
    /// The same, flat and in whole cells.
    Vec3 direction;
};

constexpr Line lineOf(const TrackShape& shape) {
    const auto middleOf = [&](Facing end) {
        const BlockPos way = offsetOf(end) + BlockPos{0, shape.rise == opposite(end) ? -1 : 0, 0};
        return Vec3::all(0.5) + Vec3::cornerOf(way) * 0.5;
    };
    // The game goes through a curve from its north or south end.
    const bool isCurve = shape.ends[0] != opposite(shape.ends[1]);
    const Facing first = shape.ends[isCurve ? 1 : 0];
    const Facing last = shape.ends[isCurve ? 0 : 1];
    return {middleOf(first), (middleOf(last) - middleOf(first)) * Vec3{1, 2, 1},
            Vec3::cornerOf(offsetOf(last) - offsetOf(first))};
}

constexpr auto trackLines = [] {
    std::array<Line, trackShapes.size()> lines;
    std::ranges::transform(trackShapes, lines.begin(), lineOf);
    return lines;
}();

struct Track {
    Site site;
    BlockPos cell;
    const TrackShape& shape;
    const Line& line;

    /// The nearest point of it, at the height of a cart's middle.
    [[gnu::always_inline]] Vec3 pointNear(const Vec3& pos) const {
        const Vec3 start = Vec3::cornerOf(cell) + line.start;
        const Vec3& way = line.way;
        const double part = way.x == 0   ? pos.z - cell.z
                            : way.z == 0 ? pos.x - cell.x
                                         : ((pos.x - start.x) * way.x + (pos.z - start.z) * way.z) * 2;
        return start + way * part + Vec3{0, way.y < 0 ? 1 : way.y > 0 ? 0.5 : 0, 0};
    }
};

/// A rail below its cell comes before one in it.
[[gnu::always_inline]] inline std::optional<Track> trackAt(Game& game, const Vec3& pos) {
    Site site = game.siteOf(pos.cell());
    site = isRail((site + Facing::Down).id()) ? site + Facing::Down : site;
    if (!isRail(site.id())) {
        return std::nullopt;
    }
    const TrackShape* shape = findTrackShape(trackShapeOf(site.cell()));
    if (shape == nullptr) {
        game.because(followingRail);
        game.crash(Crash::IndexOutOfBounds, site);
    }
    return Track{site, site, *shape, trackLines[static_cast<std::size_t>(shape - trackShapes.data())]};
}

void alignWith(Entity& cart, const Track& track) {
    constexpr double slopePull = 1.0 / 128;
    if (const std::optional<Facing> rise = track.shape.rise) {
        cart.motion[axisOf(*rise)] += ascends(*rise) ? -slopePull : slopePull;
    }
    Vec3 way = track.line.direction;
    const double length = std::sqrt(way.flatLengthSquared());
    way = cart.motion.x * way.x + cart.motion.z * way.z < 0 ? way * -1 : way;
    const double speed = speedOf(cart);
    cart.motion.x = speed * way.x / length;
    cart.motion.z = speed * way.z / length;
}

/// Returns whether a furnace drives it.
bool driveAndSlow(Entity& cart) {
    CartData& data = dataOf(cart);
    bool drives = false;
    if (data.type == CartType::Furnace) {
        const double push = coarseRoot(data.push.flatLengthSquared());
        drives = push > 0.01;
        slow(cart, drives ? 0.8F : 0.9F);
        if (drives) {
            data.push = data.push / push;
            cart.motion = cart.motion + data.push * 0.04;
        }
    }
    slow(cart, 0.96F);
    return drives;
}

/// A furnace pushes the way that the cart goes, or stops if that is backwards.
void steerFurnace(Entity& cart) {
    CartData& data = dataOf(cart);
    const double length = coarseRoot(data.push.flatLengthSquared());
    if (data.type == CartType::Furnace && length > 0.01 && cart.motion.flatLengthSquared() > 0.001) {
        const Vec3 push = data.push / length;
        const bool isBackwards = push.x * cart.motion.x + push.z * cart.motion.z < 0;
        data.push = isBackwards ? Vec3{} : Vec3{cart.motion.x, 0, cart.motion.z};
    }
}

void boost(const Game& game, Entity& cart, const Track& track) {
    if (const double speed = speedOf(cart); speed > 0.01) {
        cart.motion.x += cart.motion.x / speed * 0.06;
        cart.motion.z += cart.motion.z / speed * 0.06;
    } else if (const auto [first, second] = track.shape.ends; first == opposite(second) && !track.shape.rise) {
        // From rest, it starts away from a wall.
        if (game.conducts(track.site + first)) {
            cart.motion[axisOf(first)] = 0.02;
        } else if (game.conducts(track.site + second)) {
            cart.motion[axisOf(first)] = -0.02;
        }
    }
}

/// Returns whether a furnace drives it.
bool rollOn(Game& game, const EntityEdit& cart, const Track& track) {
    const Cell rail = track.site.cell();
    const bool isPowered = (rail.meta() & railOnBit) != 0;
    const Vec3 before = track.pointNear(cart->pos);
    alignWith(*cart, track);
    if (rail.id() == BlockId::PoweredRail && !isPowered) {
        slow(*cart, speedOf(*cart) < 0.03 ? 0 : 0.5);
    }
    const double floor = track.cell.y + (track.shape.rise ? 1 : 0);
    placeEntity(*cart, {before.x, floor + cart->size.lift, before.z});
    moveEntity(game, cart, capped({cart->motion.x, 0, cart->motion.z}));

    const bool isBoosted = rail.id() == BlockId::PoweredRail && isPowered;
    game.because(isBoosted ? boosting : rolling);
    game.recorder.effect(stepAbout(StepKind::ShoveEntity, *cart));
    const BlockPos cell = cart->pos.cell();
    const BlockPos crossed{cell.x - track.cell.x, 0, cell.z - track.cell.z};
    if (track.shape.rise && crossed == offsetOf(opposite(*track.shape.rise))) {
        placeEntity(*cart, cart->pos + Vec3{0, -1, 0});
    }
    const bool drives = driveAndSlow(*cart);
    if (const std::optional<Track> next = trackAt(game, cart->pos)) {
        // What it loses in height, it gains in speed.
        const double height = next->pointNear(cart->pos).y;
        if (const double speed = speedOf(*cart); speed > 0) {
            const double faster = speed + (before.y - height) * 0.05;
            cart->motion.x = cart->motion.x / speed * faster;
            cart->motion.z = cart->motion.z / speed * faster;
        }
        placeEntity(*cart, {cart->pos.x, height, cart->pos.z});
    }
    if (crossed != BlockPos{}) {
        const double speed = speedOf(*cart);
        cart->motion.x = speed * crossed.x;
        cart->motion.z = speed * crossed.z;
    }
    steerFurnace(*cart);
    if (isBoosted) {
        boost(game, *cart, track);
    }
    return drives;
}

void rollOffTrack(Game& game, const EntityEdit& cart) {
    cart->motion = capped(cart->motion) * (cart->onGround ? 0.5 : 1);
    moveEntity(game, cart, cart->motion);
    cart->motion = cart->motion * (cart->onGround ? 1 : 0.95F);
}

/// It never swings round: where it would, it counts as running backwards.
void turn(Entity& cart, const Vec3& from) {
    const float before = cart.yaw;
    bool& reversed = dataOf(cart).reversed;
    if (const Vec3 back = from - cart.pos; back.flatLengthSquared() > 0.001) {
        cart.yaw = static_cast<float>(std::atan2(back.z, back.x) * 180 / std::numbers::pi);
        cart.yaw += reversed ? 180.0F : 0.0F;
    }
    double swing = cart.yaw - before;
    swing -= 360 * std::floor((swing + 180) / 360);
    if (swing < -170 || swing >= 170) {
        cart.yaw += 180;
        reversed = !reversed;
    }
    cart.yaw = std::abs(cart.yaw) < 360 ? cart.yaw : std::fmod(cart.yaw, 360.0F);
    cart.pitch = 0;
}

bool isInLine(const Game& game, const Entity& struck, const Entity& mover) {
    const Vec3 apart{mover.pos.x - struck.pos.x, 0, mover.pos.z - struck.pos.z};
    if (!game.rules.cartsPushAlongHeading) {
        const double mistake = apart.x * mover.motion.z + apart.z * mover.lastX;
        return !(mistake * mistake > 5);
    }
    const float angle = struck.yaw * std::numbers::pi_v<float> / 180;
    const Vec3 both = apart.normalised() * Vec3{tableCosine(angle), 0, tableSine(angle)}.normalised();
    return !(std::abs(both.x + both.z) < double{0.8F});
}

void bump(Game& game, const EntityEdit& struck, const EntityEdit& mover) {
    const Vec3 apart{mover->pos.x - struck->pos.x, 0, mover->pos.z - struck->pos.z};
    if (!(apart.flatLengthSquared() >= double{1.0E-4F}) || !isInLine(game, *struck, *mover)) {
        return;
    }
    const double distance = coarseRoot(apart.flatLengthSquared());
    const Vec3 nudge = apart / distance * std::min(1 / distance, 1.0) * double{0.1F} * 0.5;
    const Vec3 flat{1, 0, 1};
    const auto damped = [](const Entity& cart, double factor) { return cart.motion * Vec3{factor, 1, factor}; };
    const bool moverDrives = dataOf(*mover).type == CartType::Furnace;
    game.because(bumping);
    if (moverDrives == (dataOf(*struck).type == CartType::Furnace)) {
        const Vec3 shared = (mover->motion + struck->motion) / 2 * flat;
        shoveEntity(game, struck, damped(*struck, 0.2F) + (shared - nudge));
        shoveEntity(game, mover, damped(*mover, 0.2F) + (shared + nudge));
        return;
    }
    // A furnace cart hands its motion on, and keeps most of it.
    const EntityEdit& engine = moverDrives ? mover : struck;
    const EntityEdit& wagon = moverDrives ? struck : mover;
    shoveEntity(game, wagon, damped(*wagon, 0.2F) + (engine->motion * flat + nudge * (moverDrives ? -1 : 1)));
    shoveEntity(game, engine, damped(*engine, game.rules.cartsPushAlongHeading ? 0.95F : 0.7F));
}

void burnFuel(Game& game, Entity& cart, bool drives) {
    CartData& data = dataOf(cart);
    game.because(usingFuel);
    if (game.rules.furnaceCartsAlwaysBurn) {
        data.fuel -= int{data.fuel > 0};
        data.push = data.fuel <= 0 ? Vec3{} : data.push;
    } else if (drives &&
               happens(game, cart.pos.cell(), 1, 4, "the furnace cart uses 1 fuel", "the furnace cart uses no fuel")) {
        data.push = --data.fuel < 0 ? Vec3{} : data.push;
    }
}

void tick(Game& game, const EntityEdit& cart) {
    dataOf(*cart).damage -= int{dataOf(*cart).damage > 0};
    if (game.rules.cartsDieInTheVoid && cart->pos.y < voidLevel) {
        game.because(fallingOut);
        spillAndDie(game, cart);
    }
    const Vec3 from = cart->pos;
    cart->motion.y -= gravity;
    bool drives = false;
    if (const std::optional<Track> track = trackAt(game, from)) {
        drives = rollOn(game, cart, *track);
    } else {
        rollOffTrack(game, cart);
    }
    turn(*cart, from);
    forEachEntityIn(game, cart->box.grown({0.2F, 0, 0.2F}), [&](EntityRef other) {
        if (other != cart.ref() && game.world[other].type() == EntityType::Cart) {
            bump(game, EntityEdit(game.world, other), cart);
        }
    });
    burnFuel(game, *cart, drives);
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.defineTick(EntityType::Cart, tick);
}

const Rules rules{
    {{EntityType::Cart},
     "tick: cart",
     {{fallingOut, {&VersionRules::cartsDieInTheVoid}},
      {"on a rail with no shape: crash", {Crash::IndexOutOfBounds}},
      followingRail,
      {"on a powered rail that is off: brake"},
      moving,
      touchingBlocks,
      standingInFire,
      rolling,
      boosting,
      bumping,
      usingFuel},
     "{entity} ticks. It follows any rail that it is on, and moves at most 0.4 blocks along x and z."},
};

const Phrases phrases{
    {{Crash::IndexOutOfBounds, followingRail},
     "{crashing} {crash}: a cart is on the rail at {pos}, whose metadata is none of the 10 shapes of a "
     "rail."},
};

} // namespace

void hurt(Game& game, const EntityEdit& cart, int damage) {
    constexpr int cartItem = 328;
    constexpr int strength = 40;
    CartData& data = dataOf(*cart);
    data.damage += damage * 10;
    if (data.damage <= strength) {
        return;
    }
    spillAndDie(game, cart);
    dropItemAt(game, cart->pos, stackOf(cartItem));
    if (data.type == CartType::Chest || data.type == CartType::Furnace) {
        dropItemAt(game, cart->pos,
                   stackOf(numberOf(data.type == CartType::Chest ? BlockId::Chest : BlockId::Furnace)));
    }
}

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::cart
