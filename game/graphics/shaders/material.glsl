// The maze as it is played: textured floors, and walls with a lit top, a face and a shadow.

uniform sampler2D floor_texture, wall_texture, ground_texture;
uniform vec4 void_colour, wall_colour, floor_colour;
uniform float roughness, floor_light, seam_depth, grounds;
uniform vec2 origin;  // of this floor, in a picture of several
uniform bool is_flat, has_land;

const float HALF_WIDTH = 0.105, RISE = 0.06;
const vec3 MIST = vec3(0.29, 0.29, 0.36);

void main() {
    xs = point.x + vec3(0.0, 0.0, -0.08);
    ys = point.y + vec3(RISE, -RISE, -0.15);
    has_pillars = seam_depth == 0.0;
    uvec4 cell = fetch(survey(point));

    vec2 uv = (point + origin) / 4.0;
    float detail = max(0.0, log2(pixel * 64.0) - 0.3);
    vec3 wall = textureLod(wall_texture, uv, detail).rgb, mean_wall = wall_colour.rgb;
    vec3 ground = textureLod(floor_texture, uv, detail).rgb * floor_light;
    if (is_flat) {
        wall = mean_wall = vec3(1.0);
        ground = vec3(0.07);
    }
    // One texture holds the land round the maze, then each kind of ground, and last the mist.
    bool is_foggy = (cell.a & FOGGY) != 0u, is_mist = is_foggy && cell.b == 0u;
    vec2 tiled = is_mist ? uv / 4.0 : uv;
    float place = is_mist ? grounds - 1.0 : float(cell.b);
    vec2 stacked = vec2(tiled.x, (clamp(fract(tiled.y), 0.004, 0.996) + place) / grounds);
    vec3 layer = textureLod(ground_texture, stacked, min(detail, cell.b == 0u ? 0.0 : 3.0)).rgb;
    if (cell.b != 0u) ground = layer * (is_flat ? 0.6 : 0.82);

    // Where cells are shown, each is a tile with a bevel. The material's own pattern is softened, so as not to rival them.
    float tiling = seam_depth * step(pixel, 0.1);
    if (tiling > 0.0 && cell.b == 0u && !is_flat) ground = mix(ground, floor_colour.rgb * floor_light, 0.68);
    bool is_dark = dot(ground, vec3(0.33)) < 0.46;
    float seam = cover(to_seam, max(0.012, pixel * 0.6)) * tiling;
    float bevel = cover(to_seam, 0.045) * dot(vec2(dFdx(to_seam), dFdy(to_seam)) / pixel, vec2(1.0));
    ground *= 1.0 + tiling * (is_dark ? 2.2 : 1.0) * (0.1 * chequer + 0.2 * bevel);
    ground = is_flat ? ground + seam * 0.72 : ground * (1.0 - seam * (is_dark ? 1.6 : 1.0));

    float grain = clamp(dot(wall - mean_wall, vec3(1.0)), -0.5, 0.4);
    vec3 unseen = has_land && pixel < 0.1 ? layer : void_colour.rgb;
    if (is_foggy) unseen = is_mist ? layer : MIST;
    float shown = float(cell.g) * smoothstep(0.0, 0.55, to_mist);  // written to alpha, so that the lantern lights only this
    vec3 colour = mix(unseen, ground, shown);
    float close_up = (1.0 - smoothstep(0.1, 0.22, pixel));  // from afar, depth would only be noise
    colour *= 1.0 - close_up * (0.4 * (1.0 - smoothstep(0.06, 0.27, to_wall.z)) + 0.14 * (1.0 - smoothstep(0.1, 0.3, to_wall.y)));

    vec2 away = to_wall.xy - grain * roughness * 0.5 * close_up;
    float reach = max(HALF_WIDTH, pixel * 0.5);
    colour *= 1.0 - 0.6 * close_up * cover(away.x, reach + 0.024);  // an outline, for pale walls on pale ground
    colour = mix(colour, wall * vec3(0.42, 0.42, 0.5), cover(away.y, reach + 0.012) * close_up);
    vec2 slope = vec2(dFdx(to_wall.x), dFdy(to_wall.x)) / pixel;
    float rim = smoothstep(0.045, HALF_WIDTH, to_wall.x) * close_up;
    vec3 top = wall * (1.04 + rim * (dot(slope, vec2(-0.17, -0.22)) - 0.07));
    colour = mix(colour, top, cover(away.x, reach));

    // The floors to the left and above have been drawn already.
    if ((origin.x > 1.0 && point.x < -0.5) || (origin.y > 1.0 && point.y < -0.5)) discard;

    // Smaller than a couple of pixels, cells blend to their average.
    vec3 average = cell.g == 0u ? unseen : mix(ground, mean_wall, 0.2 + 0.1 * float(~cell.r & 3u));
    result = vec4(mix(colour, average, smoothstep(0.36, 0.5, pixel)), max(shown, cover(away.x, reach)));
}
