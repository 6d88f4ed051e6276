// The renderer puts the #version line in front, for OpenGL or OpenGL ES.
in vec4 texelAndPlace;
in vec4 colour;
flat in vec4 tileAndFlags;

uniform sampler2D atlas;
// In pixels; 0 for no chunk borders.
uniform float borderWidth;

const vec3 borderColour = vec3(0.2, 0.47, 0.9);

out vec4 fragment;

void main() {
    // A point on a face's very edge must not reach into the next tile.
    vec4 texel = texture(atlas, (tileAndFlags.xy + clamp(texelAndPlace.xy, 0.001, 0.999)) / vec2(32.0, 16.0));
    // Holes are black, so dividing by alpha undoes their share of a mipmap's average.
    vec3 lit = texel.rgb / max(texel.a, 0.01) * colour.rgb;

    // An unloaded chunk is grey and striped.
    float stripe = step(0.8, fract((texelAndPlace.z + texelAndPlace.w) / 2.0));
    vec3 faded = vec3(0.34, 0.36, 0.41) + dot(lit, vec3(0.2)) - stripe * 0.12;
    lit = mix(lit, faded, tileAndFlags.w * 0.9);

    // Chunk borders run across the faces that look up.
    vec2 pixelsToBorder = (8.0 - abs(texelAndPlace.zw - 8.0)) / max(fwidth(texelAndPlace.zw), 1e-6);
    float cover = borderWidth / 2.0 + 0.5 - min(pixelsToBorder.x, pixelsToBorder.y);
    float border = clamp(min(cover, borderWidth), 0.0, 1.0) * tileAndFlags.z * 0.6;

#ifdef HAS_HOLES
    if (texel.a < 0.3) {
        discard;
    }
#endif
    fragment = vec4(mix(lit, borderColour, border), 1.0) * colour.a;
}
