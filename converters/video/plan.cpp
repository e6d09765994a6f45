#include "converters/video/plan.h"

#include "converters/video/failures.h"
#include "converters/video/picture.h"

namespace intray::converter {
namespace {

bool isOneOf(const QString& word, const char* words) {
    return QString(words).split(' ').contains(word);
}

bool isCover(const Stream& stream) {
    return stream["disposition.attached_pic"] == u"1";
}

/// The main one comes first: the default track, or else the largest.
std::vector<const Stream*> videosOf(const Source& source) {
    std::vector<const Stream*> videos;
    for (const Stream& stream : source.streams)
        if (stream["codec_type"] == u"video" && stream.packets > 0 && !isCover(stream))
            videos.push_back(&stream);
    std::ranges::stable_sort(videos, std::greater(), [](const Stream* video) {
        return std::tuple(video->packets > 1, (*video)["disposition.default"].toInt(), (*video)["width"].toInt());
    });
    return videos;
}

/// ffmpeg's arguments for the tracks of the result, in the order in which they are added.
class Tracks {
public:
    Tracks(const Source& source, const Settings& settings) : source_(source), settings_(settings) {}

    void addVideo(const Stream& video);
    void addAudio(const Stream& audio);
    void addSubtitles(const Stream& subtitles);
    void addCover(const Stream& cover);

    QStringList inputArguments, arguments;

private:
    void add(const Stream& stream, const QString& codec, const QString& filterOutput = {});
    /// For the track that was added last.
    void set(const QString& option, const QString& value) {
        arguments << QString("-%1:%2").arg(option).arg(count_ - 1) << value;
    }

    const Source& source_;
    const Settings& settings_;
    int count_ = 0;
};

void Tracks::add(const Stream& stream, const QString& codec, const QString& filterOutput) {
    ++count_;
    arguments << "-map" << (filterOutput.isEmpty() ? QString("0:%1").arg(stream.index) : filterOutput);
    set("c", codec);
    set("map_metadata:s", QString("0:s:%1").arg(stream.index));
    // Players show this as the name of a track.
    if (const QString title = stream["tags.title"]; !title.isEmpty() && !title.contains('\\'))
        set("metadata:s", "handler_name=" + title.left(80));
}

void Tracks::addVideo(const Stream& video) {
    if (video["pix_fmt"].isEmpty() || video["width"].toInt() == 0)
        throw unreadablePicture();
    const bool isMain = count_ == 0;
    QStringList filters = pictureFilters(source_, video, settings_.mostHeight);
    if (isMain)
        filters << "metadata=add:key=seen:value=1"
                << "metadata=print:key=seen:file=-:direct=1";
    // ffmpeg passes a stream's side data on, unless the filters have two inputs. That of HDR is no longer true.
    if (video.facts.contains("dv_profile") || video.facts.contains("max_luminance") ||
        video.facts.contains("max_content")) {
        arguments << "-filter_complex"
                  << QString("[0:%1]%2[v%1];[0:%1]nullsink").arg(video.index).arg(filters.join(','));
        add(video, "libx264", QString("[v%1]").arg(video.index));
    } else {
        add(video, "libx264");
        set("filter", filters.join(','));
    }
    if (video.facts.contains("projection")) // Only then is a 360° picture marked as one.
        arguments << QStringList{"-strict", "unofficial"};
    set("metadata:s", "encoder=");
    set("disposition", isMain ? "default" : "0");
    set("crf", QString::number(settings_.quality));
    set("fps_mode", "vfr");
    if (const double length = source_.lengthOf(video); length > 0 && !hasSteadyRate(video)) {
        set("enc_time_base", "1/90000");
        // The nominal rate may be 1000, and would call for a level of H.264 that few devices play.
        const double rate = std::clamp(static_cast<double>(video.times.size() - 1) / length, 1.0, 1000.0);
        set("x264-params", QString("fps=%1/1000").arg(qRound(rate * 1000)));
    }
}

void Tracks::addAudio(const Stream& audio) {
    const int channels = audio["channels"].toInt();
    if (audio["sample_fmt"].isEmpty() || channels == 0)
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "one of its sound tracks is in a format that cannot be read; export "
                                                 "it again with AAC sound")};
    // Players refuse AAC in most other layouts. The channels that the source lacks stay silent.
    const char* layout = channels == 1 ? "mono" : channels == 2 ? "stereo" : channels <= 6 ? "5.1" : "7.1";
    add(audio, "aac");
    set("filter", QString("aresample=async=1,aformat=channel_layouts=%1:sample_rates=44100|48000").arg(layout));
}

void Tracks::addSubtitles(const Stream& subtitles) {
    const QString codec = subtitles["codec_name"];
    if (codec == u"dvb_teletext")
        inputArguments << QStringList{"-txt_format", "text", "-txt_page", "subtitle"};
    if (isOneOf(codec, "dvb_teletext dvb_subtitle hdmv_pgs_subtitle")) // Each of these lasts until the next.
        inputArguments << QString("-fix_sub_duration:%1").arg(subtitles.index);
    if (isOneOf(codec, "subrip ass ssa webvtt mov_text text eia_608 dvb_teletext")) {
        add(subtitles, "mov_text");
        set("time_base", "1/1000"); // In microseconds, a pause of 36 minutes would overflow.
    } else if (isOneOf(codec, "dvd_subtitle hdmv_pgs_subtitle dvb_subtitle xsub")) {
        add(subtitles, "dvdsub"); // The only pictures that an MP4 can hold as subtitles.
    } else {
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "one of its subtitle tracks is of a kind that an MP4 cannot hold; "
                                                 "remove that track")};
    }
}

void Tracks::addCover(const Stream& cover) {
    add(cover, isOneOf(cover["codec_name"], "mjpeg png") ? "copy" : "png");
    set("disposition", "attached_pic");
}

/// An MP4 has either the usual tags and a cover, which most programs read, or tags of any name, as phones write them.
QStringList metadataArguments(const Source& source, bool hasCover) {
    QStringList arguments{"-map_metadata", "0", "-map_chapters", "0"};
    for (const char* ofContainer : {"major_brand=", "minor_version=", "compatible_brands="})
        arguments << "-metadata" << ofContainer;
    if (const QString place = source.facts["tags.com_apple_quicktime_location_ISO6709"]; !place.isEmpty())
        arguments << "-metadata"
                  << "location=" + place;
    const bool hasOwnTags = std::ranges::any_of(source.facts.keys(), [](const QString& fact) {
        return fact.startsWith(u"tags.") &&
               !isOneOf(fact.sliced(5).toLower(),
                        "major_brand minor_version compatible_brands encoder creation_time location location_eng title "
                        "artist album_artist composer album date comment genre copyright grouping lyrics description "
                        "synopsis show episode_id network keywords track disc media_type hd_video timecode");
    });
    return arguments << "-movflags" << (hasOwnTags && !hasCover ? "+faststart+use_metadata_tags" : "+faststart");
}

} // namespace

Plan planFor(const Source& source, const Settings& settings) {
    const auto has = [&](const auto& test) { return std::ranges::any_of(source.streams, test); };
    const bool hasSound = has([](const Stream& stream) { return !stream["sample_fmt"].isEmpty(); });
    const auto videos = videosOf(source);
    if (videos.empty() && has([](const Stream& s) { return s["codec_type"] == u"video" && !isCover(s); }))
        throw cutShort();
    if (videos.empty())
        throw Refusal{QT_TRANSLATE_NOOP("Cause", "it has no picture, only sound or text; use this recipe for videos")};

    Tracks tracks(source, settings);
    for (const Stream* video : videos)
        tracks.addVideo(*video);
    bool hasCover = false;
    for (const Stream& stream : source.streams) {
        // An iPhone's spatial audio is a second form of the ordinary track beside it.
        const bool isSpatialCopy = stream["codec_tag_string"] == u"apac" && stream["sample_fmt"].isEmpty() && hasSound;
        if (stream.packets == 0 || isSpatialCopy)
            continue;
        if (stream["codec_type"] == u"audio") {
            tracks.addAudio(stream);
        } else if (stream["codec_type"] == u"subtitle") {
            tracks.addSubtitles(stream);
        } else if (isCover(stream) && stream["disposition.timed_thumbnails"] != u"1" && stream["width"].toInt() > 0) {
            tracks.addCover(stream);
            hasCover = true;
        }
    }
    return {videos.front(), tracks.inputArguments, tracks.arguments + metadataArguments(source, hasCover)};
}

} // namespace intray::converter
